#include "game/loot/loot_compiler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/dice.hpp"
#include "game/loot/finisher.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

constexpr size_t kMostTotalWeight = 32767;

uint64_t seed_of_case(const LootCase& loot) {
  uint64_t seed = Dice(loot.seed, static_cast<uint64_t>(loot.difficulty)).next();
  for (const char c : loot.name) seed = Dice(seed, static_cast<unsigned char>(c)).next();
  return Dice(seed, static_cast<uint64_t>(loot.kind)).next();
}

}  // namespace

Result<LootPlan> LootCompiler::plan(const LootCase& loot) {
  return unless_faulty(compile(loot), loot.difficulty);
}

Result<LootPlan> LootCompiler::plan(Record placed, LootCase model) {
  model.name = placed.object_name();
  return unless_faulty(with_lists(plan_for_placed(placed, model), model), model.difficulty);
}

Result<LootPlan> LootCompiler::unless_faulty(Result<LootPlan> plan, int difficulty) {
  if (!plan) return plan;
  if (std::optional<Error> fault = fault_of(*plan, {difficulty, difficulty})) return *fault;
  return plan;
}

std::optional<Error> LootCompiler::objection(const LootCase& loot, DifficultyRange difficulties) {
  const Result<LootPlan> plan = compile(loot);
  return plan ? fault_of(*plan, difficulties) : plan.error();
}

std::vector<LootHazard> LootCompiler::hazards() const {
  std::vector<LootHazard> all;
  const auto add = [&](const LootHazard& hazard) {
    const auto is_same = [&](const LootHazard& each) {
      return each.file == hazard.file && each.span.begin == hazard.span.begin;
    };
    if (std::ranges::none_of(all, is_same)) all.push_back(hazard);
  };
  std::ranges::for_each(hazards_, add);
  for (const HazardSearch& search : searches_) std::ranges::for_each(search.found(), add);
  return all;
}

Result<LootPlan> LootCompiler::compile(LootCase loot) {
  // A character is given its kit, and does not have to die for it.
  if (loot.options.start_equipment)
    loot.options.keeps = std::min(loot.options.keeps, kKeptByChests);
  if (loot.kind == CaseKind::map) return with_lists(plan_for_map(loot), loot);
  return with_lists(loot.kind == CaseKind::list ? plan_for_list(loot) : plan_for_holder(loot),
                    loot);
}

Result<LootPlan> LootCompiler::with_lists(Result<LootPlan> plan, const LootCase& loot) {
  if (!plan) return plan;
  plan->seed = seed_of_case(loot);
  const int first = compiled_lists_;
  // A queue and not recursion, as a chain of lists can be of any length.
  while (compiled_lists_ < std::ssize(tables_.lists)) compile_list(compiled_lists_++);
  if (reads_ == Reads::all) spread_faults(first);
  screen_.update(tables_);
  return plan;
}

// Gives each list from `first` on the nearest fault that it leads to, so that no case has to
// search.
void LootCompiler::spread_faults(int first) {
  if (list_faults_.empty()) return;
  std::map<int, std::vector<int>> outer_lists;
  for (int list = first; list < compiled_lists_; ++list) {
    for (const LootList::Inner& inner : tables_.lists[list].inner_lists)
      outer_lists[inner.list].push_back(list);
  }
  std::deque<int> faulty;
  for (const auto& [list, outer] : outer_lists) {
    if (list_faults_.contains(list)) faulty.push_back(list);
  }
  for (; !faulty.empty(); faulty.pop_front()) {
    for (const int outer : outer_lists[faulty.front()]) {
      if (list_faults_.try_emplace(outer, list_faults_.at(faulty.front())).second)
        faulty.push_back(outer);
    }
  }
}

std::optional<Error> LootCompiler::fault_of(const LootPlan& plan, DifficultyRange difficulties) {
  for (const LootPlan& member : plan.members) {
    if (std::optional<Error> fault = fault_of(member, difficulties)) return fault;
  }
  for (const LootPlan* part : plan.parts()) {
    if (reads_ == Reads::all && list_faults_.contains(part->list))
      return list_faults_.at(part->list);
    if (const auto hazard = hazard_of(*part, difficulties)) return hazard->error(tree_);
  }
  return std::nullopt;
}

std::optional<LootHazard> LootCompiler::hazard_of(const LootPlan& part,
                                                  DifficultyRange difficulties) {
  if (part.has_own_difficulty) difficulties = {part.difficulty, part.difficulty};
  LootPlan alone{
      .list = part.list, .times = part.times, .options = part.options, .holder = part.holder};
  for (int difficulty = difficulties.least; difficulty <= difficulties.most; ++difficulty) {
    alone.difficulty =
        part.has_own_difficulty ? difficulty : std::max(difficulty, part.least_difficulty);
    if (!screen_.suspects(alone)) break;
    const auto fitting = std::ranges::find_if(
        searches_, [&](const HazardSearch& each) { return each.is_for(part.options); });
    HazardSearch& search = fitting != searches_.end()
                               ? *fitting
                               : searches_.emplace_back(tree_, tables_, part.options);
    std::optional<LootHazard> hazard = search.find(alone);
    if (hazard || search.gave_up()) return hazard;
  }
  return std::nullopt;
}

// A suggestion takes long to find, and hazards need none.
Result<Record> LootCompiler::look_up(Kind kind, std::string_view name) const {
  if (const Record found = tree_.find(kind, name)) return found;
  return reads_ == Reads::all ? find_or_suggest(tree_, kind, name) : Error{"not defined"};
}

Result<LootPlan> LootCompiler::plan_for_list(const LootCase& loot) {
  const Result<Record> list = look_up(Kind::list, loot.name);
  if (!list) return list.error();
  // What a god gives is made like any loot, and has the same hazards.
  if (!gods_) gods_ = reads_ == Reads::all ? gods_by_list(tree_) : GodsByList();
  if (const auto god = gods_->find(loot.name); god != gods_->end()) {
    return Error{fmt::format("'{}' is the list of the god '{}', which is not rolled", loot.name,
                             god->second)};
  }
  return LootPlan{.list = list_id(*list), .difficulty = loot.difficulty, .options = loot.options};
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
      return note_hazard(
          list, {entry.record.file, entry_span(entry.record),
                 fmt::format("the chances of '{}' add up to more than {}, which the server "
                             "cannot hold",
                             tables_.lists[list].name, kMostTotalWeight)});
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
  const Result<Record> target =
      values.is_list() ? look_up(Kind::list, values.list) : look_up(Kind::archetype, values.arch);
  if (values.list == "none") {
    note_fault(list, record, "'list none' crashes the server; write 'list NONE'");
  } else if (!target) {
    note_fault(list, record, target.error().message);
  } else if (values.is_list()) {
    entry.gives = LootEntry::Gives::list;
    entry.target = list_id(*target);
    tables_.lists[list].inner_lists.push_back({entry.target});
  } else {
    compile_item_entry(entry, *target, list);
  }
  return entry;
}

void LootCompiler::compile_item_entry(LootEntry& entry, Record archetype, int list) {
  entry.gives = LootEntry::Gives::item;
  const bool is_read =
      reads_ == Reads::all || !entry.values.artifact.empty() || can_be_hazard(archetype);
  entry.target = is_read ? archetype_id(archetype) : blank_archetype(written_type(archetype));
  const LootArchetype& item = tables_.archetypes[entry.target];
  entry.count = drop_count(entry.values, item.item.stats.nrof);
  if (archetype_faults_.contains(entry.target))
    list_faults_.emplace(list, archetype_faults_.at(entry.target));
  if (!entry.values.artifact.empty()) {
    entry.artifact = named_artifact(item, entry.values.artifact);
    if (entry.artifact == kNoId) entry.gives = LootEntry::Gives::refusal;
    return;
  }
  entry.is_plain = item.contents == kNoId && item.item.stats.type != object_type::kFlesh &&
                   entry.values.change_slaying.empty() &&
                   Finisher::leaves_alone(item, entry.values.magic);
  if (item.contents != kNoId) tables_.lists[list].inner_lists.push_back({item.contents, true});
  if (item.artifacts == kNoId) return;
  const ArtifactGroup& group = tables_.artifact_groups[item.artifacts];
  if (group.chance_so_far.back() == 0) {
    const Record first = tables_.artifacts[group.first].record;
    note_hazard(list,
                {first.file, first.object().opening,
                 fmt::format("the chances of the artifacts of type {} add up to 0, which crashes "
                             "the server when it draws one for '{}' at {}",
                             item.item.stats.type, item.name, entry_place(tree_, entry.record))});
  }
}

void LootCompiler::note_hazard(int list, LootHazard hazard) {
  list_faults_.emplace(list, hazard.error(tree_));
  hazards_.push_back(std::move(hazard));
}

void LootCompiler::note_fault(int list, Record entry, const std::string& cause) {
  if (list_faults_.contains(list) || reads_ != Reads::all) return;
  list_faults_.emplace(list, Error{fmt::format("{}: {}", entry_place(tree_, entry), cause)});
}

std::vector<LootHazard> loot_objections(const Snapshot& tree) {
  constexpr DifficultyRange kPastEveryGate{1, 255};
  LootCompiler compiler(tree, LootCompiler::Reads::only_hazards);
  std::vector<LootCase> cases;
  for (const NamedRecord& list : tree.winners(Kind::list))
    cases.push_back({CaseKind::list, std::string(list.name)});
  // A chest rolls its list many times. What other holders meet, their lists meet alone.
  for (const int64_t type : {object_type::kTreasure, object_type::kContainer}) {
    for (const NamedRecord& chest : tree.archetypes_of_type(type))
      cases.push_back({CaseKind::chest, std::string(chest.name)});
  }
  for (const LootCase& loot : cases) compiler.objection(loot, kPastEveryGate);
  return compiler.hazards();
}

}  // namespace arcsmith
