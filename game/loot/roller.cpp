#include "game/loot/roller.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "game/items/item_power.hpp"
#include "game/loot/finisher.hpp"
#include "game/loot/loot_compiler.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

// The entries that a path passes more than once.
std::vector<int> entries_on_cycles(const std::vector<int>& path) {
  std::map<int, int> visits;
  for (const int entry : path) ++visits[entry];
  std::vector<int> repeated;
  for (const auto& [entry, count] : visits) {
    if (count > 1) repeated.push_back(entry);
  }
  return repeated;
}

}  // namespace

[[gnu::flatten]] bool Roller::roll(int64_t number) {
  draws_.dice = Dice(plan_.seed, static_cast<uint64_t>(number));
  items_.clear();
  if (std::exchange(fault_, Fault::none) != Fault::none) fault_path_.clear();
  for (const LootPlan& holder : plan_.holders()) {
    for (int64_t copy = 0; copy < holder.copies && fault_ == Fault::none; ++copy)
      roll_holder(holder);
  }
  return fault_ == Fault::none;
}

inline void Roller::roll_holder(const LootPlan& holder) {
  const auto first = static_cast<int>(items_.size());
  for (const LootItem& item : holder.carried)
    items_.emplace_back(item).holder += item.holder == kNoId ? 0 : first;
  steps_left_ = kMostStepsPerRoll;
  if (holder.list != kNoId) roll_part(holder, holder, first);
  for (const LootPlan& filling : holder.fillings) roll_part(filling, holder, first);
  if (holder.options.keeps != kCountsAllThatIsMade) sort_out(items_, holder.options.keeps, first);
}

[[gnu::noinline]] void Roller::turn_to(const LootPlan& part, const LootPlan& holder) {
  part_ = &part;
  options_ = part.options;
  holder_ = part.filled == kNoId ? &part.holder : &holder.holder;
  is_ordinary_ = !options_.only_good && !options_.visible_only && !options_.start_equipment &&
                 !options_.on_floor && holder_->type != object_type::kShopFloor &&
                 draws_.steps == nullptr;
}

// What the holder carries starts at `first` among the items.
inline void Roller::roll_part(const LootPlan& part, const LootPlan& holder, int first) {
  if (part_ != &part) turn_to(part, holder);
  const int filled = part.filled == kNoId ? kNoId : first + part.filled;
  for (int time = 0; time < part.times && fault_ == Fault::none; ++time) {
    draws_.entry = kNoId;
    enter(part.list, {.difficulty = part.difficulty, .holder = filled});
  }
}

inline void Roller::enter(int list, Context context) {
  const LootList& entered = tables_.lists[list];
  draws_.note(RollStep::Is::entered, context.difficulty, list, entered.name);
  const auto [difficulty, tries, holder] = context;
  if (entered.picks.empty()) return walk(entered.chain, difficulty, tries + 1, holder);
  pick(entered, difficulty, tries + 1, holder);
}

[[gnu::flatten, gnu::noinline]] void Roller::walk(LootChain chain, int difficulty, int tries,
                                                  int holder) {
  Context context{difficulty, tries, holder};
  ++draws_.depth;
  for (int id = chain.first; id < chain.end && fault_ == Fault::none; ++id) {
    const LootEntry& entry = tables_.entries[id];
    draws_.entry = id;
    if (context.tries >= kMostTries) {
      draws_.note(RollStep::Is::out_of_tries);
      break;
    }
    const int draw = entry.values.chance >= 100 ? 0 : 1 + draws_.dice.up_to(99);
    const bool hits = draw <= entry.values.chance;
    draws_.note(hits ? RollStep::Is::hit : RollStep::Is::missed, draw);
    if (hits) take(entry, context);
    const LootChain branch = hits ? entry.yes : entry.no;
    if (!branch.empty()) walk(branch, difficulty, context.tries, holder);
  }
  --draws_.depth;
}

[[gnu::flatten, gnu::noinline]] void Roller::pick(const LootList& list, int difficulty, int tries,
                                                  int holder) {
  Context context{difficulty, tries, holder};
  ++draws_.depth;
  const auto total = static_cast<uint32_t>(list.picks.size());
  for (bool again = true; again && fault_ == Fault::none;) {
    if (++context.tries >= kMostTries) {
      draws_.note(RollStep::Is::out_of_tries);
      break;
    }
    const uint32_t draw = draws_.dice.below(total);
    draws_.entry = list.picks[draw];
    draws_.note(RollStep::Is::picked, draw + 1, total);
    const LootEntry& entry = tables_.entries[draws_.entry];
    again = !entry.is_plain && entry.picks_again_at(context.difficulty);
    if (again) {
      draws_.note(RollStep::Is::gate_shut, context.difficulty, 1);
    } else {
      take(entry, context);
    }
  }
  --draws_.depth;
}

inline void Roller::take(const LootEntry& entry, Context& context) {
  if (needs_only_a_copy(entry, context)) {
    --steps_left_;
    return add_copy(entry, context.holder);
  }
  ++draws_.depth;
  if (--steps_left_ < 0 || draws_.depth > 2 * kMostNesting) {
    fault_ = Fault::endless;
  } else if (entry.gives == LootEntry::Gives::item) {
    while (!attempt(entry, context.difficulty, context.holder) && ++context.tries < kMostTries)
      --steps_left_;
  } else if (entry.is_shut_at(context.difficulty)) {
    draws_.note(RollStep::Is::gate_shut, context.difficulty);
  } else if (entry.gives == LootEntry::Gives::list) {
    enter(entry.target,
          {entry.values.inner_difficulty(context.difficulty), context.tries, context.holder});
  } else if (entry.gives == LootEntry::Gives::refusal) {
    draws_.note(RollStep::Is::never_made);
    context.tries = kMostTries;
  }
  if (fault_ != Fault::none) fault_path_.push_back(tables_.id_of(entry));
  --draws_.depth;
}

// Whether the entry's item needs no more than `add_copy`: nothing finishes, refuses or records it.
inline bool Roller::needs_only_a_copy(const LootEntry& entry, const Context& context) const {
  return entry.is_plain && is_ordinary_ && steps_left_ > 0 && draws_.depth < 2 * kMostNesting &&
         (context.holder == kNoId || items_[context.holder].stats.type != object_type::kShopFloor);
}

inline void Roller::add_copy(const LootEntry& entry, int holder) {
  LootItem& fresh = items_.emplace_back(tables_.archetypes[entry.target].item);
  fresh.entry = draws_.entry;
  fresh.holder = holder;
  fresh.counts_as = holder == kNoId ? CountsAs::drop : CountsAs::content;
  if (entry.count.dice == 0) return;
  for (uint32_t die = 0; die < entry.count.dice; ++die)
    fresh.stats.nrof += 1 + draws_.dice.below(entry.count.sides);
  steps_left_ -= entry.dice_steps();
  draws_.note(RollStep::Is::counted, fresh.stats.nrof);
}

// False if the item is refused, and the entry has to try again.
[[gnu::flatten, gnu::noinline]] bool Roller::attempt(const LootEntry& entry, int difficulty,
                                                     int holder) {
  const auto place = static_cast<int>(items_.size());
  add_copy(entry, holder);
  if (entry.artifact != kNoId) {
    Finisher(tables_, options_, draws_, items_, place).give_artifact(entry.artifact);
  } else {
    finish(entry, place, difficulty);
  }
  if (fault_ != Fault::none) return true;

  const LootItem& item = items_[place];
  const bool refused = is_refused(item);
  // The server puts all but spells on the holder's map, and an item that is being made has none.
  const bool lost =
      options_.on_floor && (item.stats.type == object_type::kSpell) == (item.holder == kNoId);
  if (!refused) draws_.note(lost ? RollStep::Is::lost : RollStep::Is::made, place);
  if (refused || lost) items_.resize(place);
  return !refused;
}

inline void Roller::finish(const LootEntry& entry, int place, int difficulty) {
  const RollOptions& options = options_;
  if (const int contents = tables_.archetypes[entry.target].contents; contents != kNoId) {
    enter(contents, {.difficulty = difficulty, .holder = place});
    if (fault_ != Fault::none) return;
    draws_.entry = items_[place].entry;
  }
  if (!options.minimal &&
      !Finisher(tables_, options, draws_, items_, place).enchant(difficulty, entry.values.magic)) {
    fault_ = Fault::rod_without_spell;
  }
  LootItem& item = items_[place];
  if (item.stats.type == object_type::kFlesh && !options.on_floor &&
      holder_of(item).is(ItemFlag::monster)) {
    adjust_flesh(holder_of(item), item);
  }
  if (options.start_equipment) make_start_equipment(item);
  if (!entry.values.change_slaying.empty()) {
    item.stats.mark(ItemFlag::slays);
    item.enchantments = enchantment_count(item.stats);
  }
}

inline bool Roller::is_refused(const LootItem& item) const {
  const RollOptions& options = options_;
  if (options.only_good && item.stats.is_bad()) {
    draws_.note(RollStep::Is::refused_as_bad);
    return true;
  }
  if (options.visible_only && item.stats.is(ItemFlag::invisible)) {
    draws_.note(RollStep::Is::refused_as_invisible);
    return true;
  }
  if (holder_of(item).type != object_type::kShopFloor) return false;
  const double price = shop_price(tables_.archetypes[item.archetype], item);
  if (price >= static_cast<double>(std::max<int64_t>(options.shop_minimum, 1))) return false;
  draws_.note(RollStep::Is::refused_as_cheap, price > 0 ? static_cast<int64_t>(price) : 0);
  return true;
}

inline const ItemStats& Roller::holder_of(const LootItem& item) const {
  return item.holder == kNoId ? *holder_ : items_[item.holder].stats;
}

LootHazard Roller::fault(const Snapshot& tree) const {
  if (fault_ == Fault::rod_without_spell)
    return rod_without_spell(tree, tables_, fault_path_.front());
  return runaway(tables_, part_->list, entries_on_cycles(fault_path_));
}

Result<LootReplay> replay_roll(const Snapshot& tree, const LootCase& loot, int64_t number) {
  LootCompiler compiler(tree);
  const Result<LootPlan> plan = compiler.plan(loot);
  if (!plan) return plan.error();
  LootReplay replay{compiler.tables(), *plan};
  Roller roller(compiler.tables(), *plan, &replay.steps);
  if (!roller.roll(number)) return roller.fault(tree).error(tree);
  replay.items.assign(roller.items().begin(), roller.items().end());
  return replay;
}

std::string title_of_item(const Snapshot& tree, const LootReplay& replay, int place,
                          const ObjectValues& archetype) {
  const LootItem& item = replay.items[place];
  if (item.artifact != kNoId)
    return fmt::format("of {}", replay.tables.artifacts[item.artifact].name);
  if (item.has_title || !holds_a_spell(item.stats.type))
    return std::string(archetype.text("title"));
  std::string title;
  for (size_t next = place + 1; next < replay.items.size(); ++next) {
    const LootItem& content = replay.items[next];
    if (content.holder < place && !item.carried) break;
    if (content.holder != place || content.stats.type != object_type::kSpell) continue;
    title = fmt::format(
        "of {}",
        load_object(tree, replay.tables.archetypes[content.archetype].record).text("name"));
  }
  return title;
}

}  // namespace arcsmith
