#include "loot_compiler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "archetypes.hpp"
#include "dice.hpp"
#include "load_object.hpp"
#include "object_types.hpp"

namespace arcsmith {
namespace {

constexpr size_t kMostTotalWeight = 32767;
constexpr int kLeastShopDifficulty = 5;

uint64_t seed_of_case(const LootCase& loot) {
  uint64_t seed = Dice(loot.seed, static_cast<uint64_t>(loot.difficulty)).next();
  for (const char c : loot.name) seed = Dice(seed, static_cast<unsigned char>(c)).next();
  return Dice(seed, static_cast<uint64_t>(loot.kind)).next();
}

LootPlan plan_of_holder(const LootCase& loot, const ObjectValues& holder) {
  const auto own = static_cast<int>(std::clamp<int64_t>(
      Width{}.wrap(holder.number("exp")), -LootCase::kMostDifficulty, LootCase::kMostDifficulty));
  LootPlan plan{.difficulty = loot.difficulty};
  if (loot.kind == CaseKind::shop) {
    plan.difficulty = own != 0 ? own : std::max(loot.difficulty, kLeastShopDifficulty);
    plan.options = {.only_good = true, .in_shop = true};
  } else if (loot.kind == CaseKind::chest) {
    plan.times = static_cast<int>(std::max<int64_t>(holder.number("hp"), 0));
    if (holder.number("type") == object_type::kTreasure && holder.flag("auto_apply")) {
      plan.difficulty = own != 0 ? own : loot.difficulty;
      plan.options = {.only_good = holder.flag("blessed"), .on_floor = true};
    }
  }
  return plan;
}

}  // namespace

Result<LootPlan> LootCompiler::plan(const LootCase& loot) {
  Result<LootPlan> plan = LootPlan{.difficulty = loot.difficulty};
  if (loot.kind == CaseKind::list) {
    const Result<Record> list = find_or_suggest(tree_, Kind::list, loot.name);
    if (!list) return list.error();
    plan->list = list_id(*list);
  } else {
    plan = plan_for_holder(loot);
    if (!plan) return plan;
  }
  plan->seed = seed_of_case(loot);
  // A queue and not recursion, as a chain of lists can be of any length.
  while (compiled_lists_ < std::ssize(tables_.lists)) compile_list(compiled_lists_++);
  if (const Result<> sound = find_fault(plan->list); !sound) return sound.error();
  return plan;
}

Result<LootPlan> LootCompiler::plan_for_holder(const LootCase& loot) {
  const Result<Record> record = find_or_suggest(tree_, Kind::archetype, loot.name);
  if (!record) return record.error();
  const ObjectValues holder = load_object(tree_, *record);
  const auto refuse = [&](const std::string& cause) {
    return Error{fmt::format("{}:{}: {}", tree_.shown_path(record->file->origin()),
                             record->file->line_number(record->object().opening), cause)};
  };
  if (!holder.has("randomitems"))
    return refuse(fmt::format("'{}' has no treasure list", loot.name));
  const std::optional<CaseKind> fitting = case_kind_for(holder);
  if (!fitting) return refuse(fmt::format("'{}' is a god, whose list is not rolled", loot.name));
  if (loot.kind != CaseKind::monster && loot.kind != fitting) {
    return refuse(fmt::format("'{}' is not a {}; roll it as a {}", loot.name,
                              case_kind_name(loot.kind), case_kind_name(*fitting)));
  }
  const Result<Record> list = find_or_suggest(tree_, Kind::list, holder.text("randomitems"));
  if (!list) return refuse(list.error().message);
  LootPlan plan = plan_of_holder(loot, holder);
  plan.list = list_id(*list);
  return plan;
}

int LootCompiler::list_id(Record list) {
  const std::string_view name = list.file->text(list.list().name);
  const auto [place, is_new] = list_ids_.emplace(name, tables_.lists.size());
  if (is_new) {
    tables_.lists.push_back({.name = name, .record = list});
    inner_lists_.emplace_back();
  }
  return place->second;
}

int LootCompiler::archetype_id(Record archetype) {
  const auto [place, is_new] =
      archetype_ids_.emplace(archetype.object_name(), tables_.archetypes.size());
  if (is_new) {
    const ObjectValues values = load_object(tree_, archetype);
    tables_.archetypes.push_back({static_cast<int>(values.number("type")), values.number("nrof"),
                                  archetype.object_name(), archetype});
  }
  return place->second;
}

void LootCompiler::compile_list(int list) {
  const Record record = tables_.lists[list].record;
  const LootChain chain = compile_chain(record.with(record.list().chain), list);
  tables_.lists[list].chain = chain;
  if (!record.list().picks_one) return;
  std::vector<int>& picks = tables_.lists[list].picks;
  for (int id = chain.first; id < chain.end; ++id) {
    const LootEntry& entry = tables_.entries[id];
    picks.insert(picks.end(), entry.values.chance, id);
    if (entry.values.chance > 0 && !entry.values.is_item() && !entry.values.is_list()) {
      note_fault(list, entry.record,
                 "the entry has neither 'arch' nor 'list'; picking it crashes the server");
    }
    if (picks.size() > kMostTotalWeight) {
      return note_fault(list, entry.record,
                        fmt::format("the chances of '{}' add up to more than {}, which the server "
                                    "cannot hold",
                                    tables_.lists[list].name, kMostTotalWeight));
    }
  }
}

LootChain LootCompiler::compile_chain(Record chain, int list) {
  if (chain.index == kNoRecord) return {};
  const std::vector<int>& records = chain.chain().entries;
  const auto first = static_cast<int>(tables_.entries.size());
  tables_.entries.resize(first + records.size());
  int id = first;
  for (const int record : records) {
    const LootEntry entry = compile_entry(chain.with(record), list);
    tables_.entries[id++] = entry;
  }
  return {first, id};
}

LootEntry LootCompiler::compile_entry(Record record, int list) {
  LootEntry entry{.values = read_entry(record), .record = record};
  entry.yes = compile_chain(record.with(record.entry().yes), list);
  entry.no = compile_chain(record.with(record.entry().no), list);
  const EntryValues& values = entry.values;
  if (values.list == kNoList) return entry;
  if (!values.is_list() && !values.is_item()) {
    entry.gives = LootEntry::Gives::refusal;
    return entry;
  }
  const Result<Record> target = values.is_list()
                                    ? find_or_suggest(tree_, Kind::list, values.list)
                                    : find_or_suggest(tree_, Kind::archetype, values.arch);
  if (values.list == "none") {
    note_fault(list, record, "'list none' crashes the server; write 'list NONE'");
  } else if (!target) {
    note_fault(list, record, target.error().message);
  } else if (values.is_list()) {
    entry.gives = LootEntry::Gives::list;
    entry.target = list_id(*target);
    inner_lists_[list].push_back(entry.target);
  } else {
    entry.gives = LootEntry::Gives::item;
    entry.target = archetype_id(*target);
    entry.count = drop_count(values, tables_.archetypes[entry.target].nrof);
  }
  return entry;
}

void LootCompiler::note_fault(int list, Record entry, const std::string& cause) {
  faults_.emplace(list, Error{fmt::format("{}: {}", entry_place(tree_, entry), cause)});
}

Result<> LootCompiler::find_fault(int list) const {
  std::vector<bool> seen(tables_.lists.size());
  for (std::vector<int> open{list}; !open.empty();) {
    const int next = open.back();
    open.pop_back();
    if (seen[next]) continue;
    seen[next] = true;
    if (faults_.contains(next)) return faults_.at(next);
    open.insert(open.end(), inner_lists_[next].begin(), inner_lists_[next].end());
  }
  return {};
}

}  // namespace arcsmith
