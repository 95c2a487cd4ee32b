#include "game/loot/finisher.hpp"

#include <algorithm>
#include <cmath>

#include "game/items/item_power.hpp"
#include "game/loot/artifact_choices.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

constexpr int kArtifactAlwaysFrom = 999;
constexpr int kArtifactPicks = 2;

RollStep::Is verdict_on(const LootArtifact& artifact, bool is_allowed, int magic, int difficulty) {
  if (!is_allowed) return RollStep::Is::artifact_not_allowed;
  if (difficulty < artifact.difficulty) return RollStep::Is::artifact_too_hard;
  if (std::abs(magic) < artifact.stats.magic) return RollStep::Is::artifact_needs_magic;
  return RollStep::Is::artifact;
}

}  // namespace

bool Finisher::enchant(int difficulty, int cap) {
  difficulty_ = std::max(difficulty, 1);
  const ItemStats& plain = archetype_.item.stats;
  const bool is_crown = archetype_.named == LootArchetype::Named::crown;
  if (is_crown || (plain.magic == 0 && cap != 0)) give_magic(cap);

  const int64_t own_power = item().enchantments > 1 ? power_for_count(item().enchantments) : 0;
  item().stats.item_power = 0;  // So that what is there afterwards is the artifact's.
  if (archetype_.artifacts != kNoId) {
    if (is_crown || plain.type == object_type::kRod || difficulty_ >= kArtifactAlwaysFrom ||
        (plain.magic == 0 && draws_.dice.one_in(kArtifactOneIn))) {
      draw_artifact();
    } else if (plain.magic == 0) {
      draws_.note(RollStep::Is::no_artifact);
    }
  }

  int8_t& power = item().stats.item_power;
  if (!item().has_title) {
    assign(power, plain.item_power != 0 ? plain.item_power : own_power);
    if (const Step step = step_for(item().stats.type)) (this->*step)();
    return item().stats.type != object_type::kRod || spell();
  }
  assign(power, plain.item_power != 0 ? plain.item_power + power_for_count(power)
                                      : power + power_for_count(own_power));
  return true;
}

bool Finisher::leaves_alone(const LootArchetype& archetype, int cap) {
  const LootItem& item = archetype.item;
  return cap == 0 && archetype.named == LootArchetype::Named::other &&
         archetype.artifacts == kNoId && !item.has_title && item.enchantments <= 1 &&
         step_for(item.stats.type) == nullptr;
}

void Finisher::recount() { item().enchantments = enchantment_count(item().stats); }

[[gnu::noinline]] void Finisher::give_magic(int cap) {
  constexpr int kCrownLead = 5;
  constexpr int kCrownMost = 30;
  const bool is_crown = archetype_.named == LootArchetype::Named::crown;
  const int magic =
      draw_magic(draws_, is_crown ? std::min(difficulty_ + kCrownLead, kCrownMost) : difficulty_,
                 cap, options_.only_good);
  if (magic == 0) return;
  set_magic(draws_, magic, archetype_.item.stats, item().stats);
  if (magic < 0) item().stats.mark(ItemFlag::cursed);
  recount();
}

[[gnu::noinline]] void Finisher::draw_artifact() {
  const ArtifactGroup& group = tables_.artifact_groups[archetype_.artifacts];
  const std::vector<uint32_t>& so_far = group.chance_so_far;
  for (int pick = 0; pick < kArtifactPicks; ++pick) {
    const auto place = static_cast<int>(
        std::ranges::upper_bound(so_far, draws_.dice.below(so_far.back())) - so_far.begin());
    const int id = group.first + place;
    if (tables_.artifacts[id].is_none) return draws_.note(RollStep::Is::no_artifact);
    const RollStep::Is verdict = verdict_on(tables_.artifacts[id], archetype_.allowed[place],
                                            item().stats.magic, difficulty_);
    if (verdict == RollStep::Is::artifact) return give_artifact(id);
    draws_.note(verdict, id);
  }
}

[[gnu::noinline]] void Finisher::give_artifact(int id) {
  const LootArtifact& artifact = tables_.artifacts[id];
  draws_.note(RollStep::Is::artifact, id);
  ItemStats& stats = item().stats;
  if (reverses_magic(artifact.stats, stats))
    set_magic(draws_, -stats.magic, archetype_.item.stats, stats);
  apply_artifact(artifact.stats, stats);
  recount();
  item().artifact = id;
  item().has_title = true;
  if (artifact.price_adjustment) item().price_adjustment = artifact.price_adjustment;
  got_inventory_ = got_inventory_ || artifact.has_inventory;
  if (artifact.spell == kNoId) return;
  items_.resize(place_ + 1);
  items_.push_back(tables_.archetypes[artifact.spell].item);
  items_.back().holder = place_;
  items_.back().counts_as = CountsAs::content;
}

bool crashes_when_empty(const LootTables& tables, const LootEntry& entry, int difficulty) {
  if (!entry.is_finished_item()) return false;
  const LootArchetype& archetype = tables.archetypes[entry.target];
  const ItemStats& stats = archetype.item.stats;
  if (stats.type != object_type::kRod || archetype.item.has_title || archetype.built_in)
    return false;
  if (archetype.artifacts == kNoId) return true;
  const ArtifactGroup& group = tables.artifact_groups[archetype.artifacts];
  for (size_t place = 0; place < group.chance_so_far.size(); ++place) {
    if (group.chance_so_far[place] == (place > 0 ? group.chance_so_far[place - 1] : 0)) continue;
    const LootArtifact& artifact = tables.artifacts[group.first + place];
    if (artifact.is_none || verdict_on(artifact, archetype.allowed[place], stats.magic,
                                       std::max(difficulty, 1)) != RollStep::Is::artifact)
      return true;
  }
  return false;
}

[[gnu::noinline]] void adjust_flesh(const ItemStats& monster, LootItem& flesh) {
  ItemStats& stats = flesh.stats;
  assign(stats.weight, static_cast<int64_t>(stats.weight / 100.0 * monster.weight));
  if (stats.weight == 0) stats.weight = 1;
  stats.value =
      scaled(stats.value, static_cast<int64_t>(std::sqrt(std::max(2 * monster.level, 0))));
  increase(stats.food, monster.hp / 100 + monster.attributes[kConstitution]);
  stats.level = monster.level;
  stats.exp = monster.exp;
  for (size_t i = 0; i < stats.resistances.size(); ++i)
    assign(stats.resistances[i], monster.resistances[i] / 2);
  if ((monster.attacktype & kPoisonAttack) != 0) stats.type = object_type::kPoison;
  flesh.enchantments = enchantment_count(stats);
}

void make_start_equipment(LootItem& item) {
  ItemStats& stats = item.stats;
  if (stats.type == object_type::kMoney) return;
  item.god_given =
      stats.nrof < 2 && stats.type != object_type::kContainer && !stats.is(ItemFlag::is_thrown);
  if (!item.god_given) stats.value = 0;
}

[[gnu::noinline]] double shop_price(const LootArchetype& archetype, const LootItem& item) {
  constexpr double kPerPlus = 1.15;
  constexpr double kUsualCharges = 50;
  constexpr double kMarkUp = 4;
  const ItemStats& stats = item.stats;
  const auto count = static_cast<double>(stats.count());
  if (item.price_adjustment) return std::trunc(stats.value * count * *item.price_adjustment);
  if (stats.type == object_type::kMoney || stats.type == object_type::kGem)
    return stats.value * count;
  if (item.enchantments < 0) return 0;
  const bool is_known = !archetype.identifiable || stats.is(ItemFlag::identified);
  double price = (is_known ? stats.value : archetype.item.stats.value) * count;
  if (stats.is(ItemFlag::blessed)) price = std::trunc(price * kPerPlus);
  if (is_known)
    price = std::trunc(price * std::pow(kPerPlus, stats.magic - archetype.item.stats.magic));
  if (stats.type == object_type::kWand) price = std::trunc(price * (stats.food / kUsualCharges));
  return price * kMarkUp;
}

}  // namespace arcsmith
