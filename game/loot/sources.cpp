#include "game/loot/sources.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "game/loot/odds.hpp"
#include "world/lists/treasure_entry.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// Moves `loot` to a difficulty at which it drops the archetype, if there is one: up, and else down.
Result<LootOdds> odds_where_it_drops(LootCalculator& calculator, LootCase& loot,
                                     std::string_view archetype) {
  const int asked = loot.difficulty;
  Result<LootOdds> odds = calculator.odds(loot);
  for (const bool upwards : {true, false}) {
    while (odds && odds->find(archetype) == nullptr) {
      const int next = upwards ? std::max(odds->holds.most, loot.difficulty) + 1
                               : std::min({odds->holds.least, asked, loot.difficulty}) - 1;
      if (next > LootCase::kMostDifficulty || (!upwards && next < 0)) break;
      loot.difficulty = next;
      odds = calculator.odds(loot);
    }
  }
  return odds;
}

bool reaches(const LootTables& tables, const LootPlan& plan, int archetype) {
  if (std::ranges::count(plan.carried, archetype, &LootItem::archetype) > 0) return true;
  return std::ranges::any_of(tables.lists_reached_by(plan), [&](int reached) {
    return std::ranges::any_of(
        tables.entries_of(tables.lists[reached].with_branches), [&](const LootEntry& entry) {
          return entry.gives == LootEntry::Gives::item && entry.target == archetype;
        });
  });
}

Result<std::optional<LootSource>> as_source(LootCalculator& calculator, LootCase loot,
                                            std::string_view archetype, const Effort& effort) {
  const std::optional<LootSource> none;
  LootCompiler& compiler = calculator.compiler();
  const Result<LootPlan> plan = compiler.plan(loot);
  if (!plan) return plan.error();
  if (!reaches(compiler.tables(), *plan, compiler.find_archetype(archetype))) return none;
  const Result<LootOdds> odds = odds_where_it_drops(calculator, loot, archetype);
  if (!odds) return odds.error();
  if (odds->find(archetype) == nullptr) return none;

  LootSource source{loot, odds->find(archetype)->chance};
  const Kept kept = odds->find(archetype)->kept;
  // A player who picks up a wand has its spell too.
  if (kept != Kept::spell || !holds_a_spell(plan->holder.type)) source.kept = kept;
  if (!odds->needs_sampling.empty()) {
    const Result<LootSample> sample = simulate_loot(compiler, loot, effort);
    if (!sample) return sample.error();
    const std::vector<DropRow>& rows = kept == Kept::no ? sample->rows : sample->abilities;
    const auto row = std::ranges::find(rows, archetype, &DropRow::archetype);
    source.chance = row != rows.end() ? row->chance : share_of(0, loot.rolls);
  }
  const auto paths = drop_paths(compiler, loot, archetype, 1);
  if (paths && !paths->empty()) source.path = paths->front();
  return std::optional(source);
}

// Calls `visit` with each entry that a roll can take.
template <typename Visit>
void visit_live_entries(Record chain, bool picks_one, const Visit& visit) {
  if (chain.index == kNoRecord) return;
  for (const int index : chain.chain().entries) {
    const Record entry = chain.with(index);
    const EntryValues values = read_entry(entry);
    if (values.chance > 0) visit(values);
    if (picks_one) continue;
    if (values.chance > 0) visit_live_entries(entry.with(entry.entry().yes), false, visit);
    if (values.chance < 100) visit_live_entries(entry.with(entry.entry().no), false, visit);
  }
}

}  // namespace

std::unordered_set<std::string_view> lists_that_make(const Snapshot& tree,
                                                     std::string_view archetype) {
  using ListsByTries = std::multimap<int, std::string_view>;
  std::unordered_map<std::string_view, ListsByTries> entered_from;
  ListsByTries waiting;  // By the tries that it takes to get from each to the archetype.
  for (const NamedRecord& list : tree.winners(Kind::list)) {
    const TreasureList& top = list.record.list();
    const int tries = top.picks_one ? 2 : 1;
    visit_live_entries(list.record.with(top.chain), top.picks_one, [&](const EntryValues& entry) {
      if (entry.is_list()) entered_from[entry.list].emplace(tries, list.name);
      if (entry.arch == archetype) waiting.emplace(tries, list.name);
    });
  }
  std::unordered_set<std::string_view> found;
  for (auto next = waiting.begin(); next != waiting.end() && next->first < kMostTries; ++next) {
    if (!found.insert(next->second).second) continue;
    for (const auto& [tries, outer] : entered_from[next->second])
      waiting.emplace(next->first + tries, outer);
  }
  return found;
}

Result<LootSources> find_sources(const Snapshot& tree, std::string_view archetype,
                                 const LootCase& model, const Effort& effort) {
  if (const auto item = find_or_suggest(tree, Kind::archetype, archetype); !item)
    return item.error();
  LootCalculator calculator(tree);
  LootSources found;
  const std::vector<LootCase> cases = all_cases(tree, model, true);
  for (size_t i = 0; i < cases.size(); ++i) {
    const Effort part = effort.part(i, cases.size());
    const auto source = as_source(calculator, cases[i], archetype, part);
    if (effort.cancelled()) return Error{std::string(kCancelledMessage)};
    if (source && *source)
      ((*source)->kept == Kept::no ? found.sources : found.abilities).push_back(**source);
    if (!source && std::ranges::count(found.faults, source.error().message, &Error::message) == 0)
      found.faults.push_back(source.error());
    part.report(1);
  }
  for (std::vector<LootSource>* sources : {&found.sources, &found.abilities}) {
    std::ranges::stable_sort(*sources, std::greater(), [](const LootSource& each) {
      return static_cast<float>(each.chance.value);
    });
  }
  return found;
}

}  // namespace arcsmith
