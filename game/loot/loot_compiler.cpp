#include "loot_compiler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "arc_edit.hpp"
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
  LootPlan plan{.difficulty = loot.difficulty, .options = loot.options, .holder = stats_of(holder)};
  if (loot.kind == CaseKind::shop) {
    plan.difficulty = std::max(loot.difficulty, kLeastShopDifficulty);
    plan.options.only_good = true;
  } else if (loot.kind == CaseKind::chest) {
    plan.times = std::max<int>(plan.holder.hp, 0);
    if (plan.holder.type == object_type::kTreasure && holder.flag("auto_apply")) {
      plan.options.only_good = plan.options.only_good || holder.flag("blessed");
      plan.options.on_floor = true;
    }
  }
  plan.has_own_difficulty = own != 0 && (loot.kind == CaseKind::shop || plan.options.on_floor);
  if (plan.has_own_difficulty) plan.difficulty = own;
  return plan;
}

}  // namespace

Result<LootPlan> LootCompiler::plan(const LootCase& loot) {
  Result<LootPlan> plan = loot.kind == CaseKind::list ? plan_for_list(loot) : plan_for_holder(loot);
  if (!plan) return plan;
  plan->seed = seed_of_case(loot);
  // A queue and not recursion, as a chain of lists can be of any length.
  while (compiled_lists_ < std::ssize(tables_.lists)) compile_list(compiled_lists_++);
  if (list_faults_.empty()) return plan;
  for (const int list : tables_.lists_reached_from(plan->list)) {
    if (list_faults_.contains(list)) return list_faults_.at(list);
  }
  return plan;
}

Result<LootPlan> LootCompiler::plan_for_list(const LootCase& loot) {
  const Result<Record> list = find_or_suggest(tree_, Kind::list, loot.name);
  if (!list) return list.error();
  if (!gods_) gods_ = gods_by_list(tree_);
  if (const auto god = gods_->find(loot.name); god != gods_->end()) {
    return Error{fmt::format("'{}' is the list of the god '{}', which is not rolled", loot.name,
                             god->second)};
  }
  return LootPlan{.list = list_id(*list), .difficulty = loot.difficulty, .options = loot.options};
}

Result<LootPlan> LootCompiler::plan_for_holder(const LootCase& loot) {
  const Result<Record> record = find_or_suggest(tree_, Kind::archetype, loot.name);
  if (!record) return record.error();
  const ObjectValues holder = load_object(tree_, *record);
  const auto refuse = [&](const std::string& cause) { return object_fault(*record, cause); };
  if (!holder.has("randomitems"))
    return refuse(fmt::format("'{}' has no treasure list", loot.name));
  const std::optional<CaseKind> fitting = case_kind_for(holder);
  if (!fitting) return refuse(fmt::format("'{}' is a god, whose list is not rolled", loot.name));
  if (loot.kind != CaseKind::monster && loot.kind != fitting) {
    return refuse(fmt::format("'{}' is not a {}; roll it as a {}", loot.name,
                              case_kind_name(loot.kind), case_kind_name(*fitting)));
  }
  const Result<Record> list = find_or_suggest(tree_, Kind::list, holder.text("randomitems"));
  if (!list) {
    const Line* named = find_line(*record->file, record->object(), "randomitems");
    if (named == nullptr) return refuse(list.error().message);
    return Error{fmt::format("{}: {}", line_place(tree_, *record->file, named->whole),
                             list.error().message)};
  }
  LootPlan plan = plan_of_holder(loot, holder);
  plan.list = list_id(*list);
  return plan;
}

int LootCompiler::list_id(Record list) {
  const std::string_view name = list.file->text(list.list().name);
  const auto [place, is_new] = list_ids_.emplace(name, tables_.lists.size());
  if (is_new) tables_.lists.push_back({.name = name, .record = list});
  return place->second;
}

void LootCompiler::compile_list(int list) {
  const Record record = tables_.lists[list].record;
  const LootChain chain = compile_chain(record.with(record.list().chain), list);
  tables_.lists[list].chain = chain;
  tables_.lists[list].with_branches = {chain.first, static_cast<int>(tables_.entries.size())};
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
    tables_.lists[list].inner_lists.push_back(entry.target);
  } else {
    compile_item_entry(entry, *target, list);
  }
  return entry;
}

void LootCompiler::compile_item_entry(LootEntry& entry, Record archetype, int list) {
  entry.gives = LootEntry::Gives::item;
  entry.target = archetype_id(archetype);
  const LootArchetype& item = tables_.archetypes[entry.target];
  entry.count = drop_count(entry.values, item.item.stats.nrof);
  if (archetype_faults_.contains(entry.target))
    list_faults_.emplace(list, archetype_faults_.at(entry.target));
  if (!entry.values.artifact.empty()) {
    entry.artifact = named_artifact(item, entry.values.artifact);
    if (entry.artifact == kNoId) entry.gives = LootEntry::Gives::refusal;
    return;
  }
  if (item.contents != kNoId) tables_.lists[list].inner_lists.push_back(item.contents);
  if (item.artifacts == kNoId) return;
  const ArtifactGroup& group = tables_.artifact_groups[item.artifacts];
  if (group.chance_so_far.back() == 0) {
    list_faults_.emplace(
        list, object_fault(
                  tables_.artifacts[group.first].record,
                  fmt::format("the chances of the artifacts of type {} add up to 0, which crashes "
                              "the server when it draws one for '{}' at {}",
                              item.item.stats.type, item.name, entry_place(tree_, entry.record))));
  }
}

void LootCompiler::note_fault(int list, Record entry, const std::string& cause) {
  if (list_faults_.contains(list)) return;
  list_faults_.emplace(list, Error{fmt::format("{}: {}", entry_place(tree_, entry), cause)});
}

}  // namespace arcsmith
