#include "game/loot/loot_hazards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "game/loot/finisher.hpp"
#include "game/loot/roller.hpp"

namespace arcsmith {
namespace {

constexpr int kAnyTries = -1;

std::vector<int> entries_leading_back(const LootTables& tables, int start) {
  const std::vector<int> reached = tables.lists_reached_from(start);
  std::set<int> lists{start};
  std::set<int> entries;
  for (size_t before = SIZE_MAX; std::exchange(before, entries.size()) != entries.size();) {
    for (auto list = reached.rbegin(); list != reached.rend(); ++list) {
      for (const LootEntry& entry : tables.entries_of(tables.lists[*list].with_branches)) {
        const bool is_list = entry.gives == LootEntry::Gives::list;
        if (!lists.contains(is_list ? entry.target : tables.contents_of(entry))) continue;
        lists.insert(*list);
        entries.insert(tables.id_of(entry));
      }
    }
  }
  // In the order of the files, so that a cycle is reported at one place from wherever it is met.
  std::vector<int> cycle(entries.begin(), entries.end());
  std::ranges::sort(cycle, [&](int a, int b) {
    const Record first = tables.entries[a].record;
    const Record second = tables.entries[b].record;
    return first.file == second.file ? first.index < second.index
                                     : loads_before(first.file->origin(), second.file->origin());
  });
  return cycle;
}

}  // namespace

Error LootHazard::error(const Snapshot& tree) const {
  std::string places = line_place(tree, *file, span);
  for (const Record entry : further_entries) places += ", " + entry_place(tree, entry);
  return {fmt::format("{}: {}", places, cause)};
}

LootHazard rod_without_spell(const Snapshot& tree, const LootTables& tables, int entry) {
  const Record named = tables.entries[entry].record;
  const Record rod = tables.archetypes[tables.entries[entry].target].record;
  return {named.file, entry_span(named),
          fmt::format("the rod '{}' ({}) can be left with neither a spell nor an artifact, which "
                      "crashes the server; give it a list that always gives a spell",
                      rod.object_name(), line_place(tree, *rod.file, rod.object().opening))};
}

LootHazard runaway(const LootTables& tables, int list, const std::vector<int>& cycle) {
  if (cycle.empty()) {
    const Record record = tables.lists[list].record;
    return {record.file, record.list().name,
            fmt::format("one roll of '{}' can take more than {} entries, which stalls the server",
                        tables.lists[list].name, kMostStepsPerRoll)};
  }
  const LootEntry& first = tables.entries[cycle.front()];
  LootHazard hazard{first.record.file, entry_span(first.record)};
  for (const int entry : std::span(cycle).subspan(1))
    hazard.further_entries.push_back(tables.entries[entry].record);
  const auto item = std::ranges::find_if(
      cycle, [&](int entry) { return tables.entries[entry].values.is_item(); });
  hazard.cause = item != cycle.end()
                     ? fmt::format("'{}' contains itself without end, which crashes the server",
                                   tables.entries[*item].values.arch)
                     : fmt::format(
                           "'{}' enters itself so often that a roll can take more than {} "
                           "entries, which hangs the server",
                           first.values.list, kMostStepsPerRoll);
  return hazard;
}

HazardSearch::Walk HazardSearch::Walk::then(const Walk& next) const {
  return {mean + next.mean,
          square + 2 * mean * next.mean + next.square,
          most + next.most,
          empty * next.empty,
          std::max(tries, next.tries),
          hazard != kNoId ? hazard : next.hazard};
}

// The caller must start a mix with `empty` at 0.
void HazardSearch::Walk::mix_in(double chance, const Walk& other) {
  if (chance <= 0) return;
  *this = {mean + chance * other.mean,   square + chance * other.square,
           std::max(most, other.most),   empty + chance * other.empty,
           std::max(tries, other.tries), hazard != kNoId ? hazard : other.hazard};
}

// The tail of a list that enters itself falls off exponentially, by about its variance over its
// mean. After so many such falls, no run of rolls gets there.
bool HazardSearch::Walk::runs_away() const {
  constexpr double kFalls = 25;
  return most > kMostStepsPerRoll && mean + kFalls * (square / mean - mean) > kMostStepsPerRoll;
}

std::optional<LootHazard> HazardSearch::find(const LootPlan& plan) {
  constexpr int64_t kMostEntriesLookedAt = 3'000'000;
  work_left_ = kMostEntriesLookedAt;
  const Walk once = enter(plan.list, plan.difficulty, 0);
  if (gave_up()) {
    known_.clear();
    contents_.clear();
    return try_some_rolls(plan);
  }
  Walk all;
  for (int time = 0; time < plan.times; ++time) all = all.then(once);
  if (all.hazard == kNoId && all.runs_away()) all.hazard = note(runaway(tables_, plan.list, {}));
  return all.hazard == kNoId ? std::nullopt : std::optional(found_[all.hazard]);
}

std::optional<LootHazard> HazardSearch::try_some_rolls(const LootPlan& plan) {
  constexpr int kRollsToTry = 200;
  Roller roller(tables_, plan);
  for (int number = 1; number <= kRollsToTry; ++number) {
    if (!roller.roll(number)) return found_[note(roller.fault(tree_))];
  }
  return std::nullopt;
}

HazardSearch::Walk HazardSearch::enter(int list, int difficulty, int tries) {
  for (const int slot : {kAnyTries, tries}) {
    const auto known = known_.find({list, difficulty, slot});
    if (known != known_.end() && (slot == tries || tries + known->second.tries < kMostTries))
      return known->second;
  }
  if (++nesting_ > kMostNesting / 2) work_left_ = -1;
  const LootList& entered = tables_.lists[list];
  Walk result = entered.picks.empty() ? walk(entered.chain, difficulty, tries + 1)
                                      : pick(entered, difficulty, tries + 1);
  --nesting_;
  ++result.tries;
  if (result.runs_away() && !gave_up())
    result = {.tries = result.tries, .hazard = note_runaway(list)};
  known_[{list, difficulty, tries + result.tries < kMostTries ? kAnyTries : tries}] = result;
  return result;
}

// From the last entry back, as one that is always refused silences all that follow it.
HazardSearch::Walk HazardSearch::walk(LootChain chain, int difficulty, int tries) {
  if (++nesting_ > kMostNesting / 2) work_left_ = -1;
  Walk rest;
  for (int id = chain.end - 1; id >= chain.first && tries < kMostTries && --work_left_ >= 0; --id) {
    const LootEntry& entry = tables_.entries[id];
    const double chance = entry.chance_to_hit();
    Walk hit = chance > 0 ? take(entry, difficulty, tries) : Walk();
    if (chance > 0 && fate_of(tables_, entry, options_) != Fate::always_refused)
      hit = hit.then(walk(entry.yes, difficulty, tries)).then(rest);
    const Walk miss = chance < 1 ? walk(entry.no, difficulty, tries).then(rest) : Walk();
    rest = {.empty = 0};
    rest.mix_in(chance, hit);
    rest.mix_in(1 - chance, miss);
  }
  --nesting_;
  return rest;
}

HazardSearch::Walk HazardSearch::pick(const LootList& list, int difficulty, int tries) {
  const auto total = static_cast<double>(list.picks.size());
  const int picks_left = kMostTries - tries - 1;
  double open = 0;
  for (const LootEntry& entry : tables_.entries_of(list.chain))
    open += entry.picks_again_at(difficulty) ? 0 : entry.values.chance;
  if (picks_left <= 0 || open == 0) return {.tries = 1};
  const double all_shut = std::pow(1 - open / total, picks_left);
  Walk result{.empty = all_shut};
  for (const LootEntry& entry : tables_.entries_of(list.chain)) {
    if (entry.values.chance == 0 || entry.picks_again_at(difficulty) || --work_left_ < 0) continue;
    result.mix_in((1 - all_shut) * entry.values.chance / open, take(entry, difficulty, tries + 1));
  }
  ++result.tries;
  return result;
}

HazardSearch::Walk HazardSearch::take(const LootEntry& entry, int difficulty, int tries) {
  // Even a list that nearly always ends at once has some such chance to use up its tries.
  constexpr double kTooRareToCount = 1e-12;
  const double steps = 1 + entry.dice_steps();
  const Walk own{steps, steps * steps, steps};
  if (entry.gives == LootEntry::Gives::list && !entry.is_shut_at(difficulty))
    return own.then(enter(entry.target, entry.values.inner_difficulty(difficulty), tries));
  if (entry.gives != LootEntry::Gives::item) return own;
  const int contents = tables_.contents_of(entry);
  Walk result = contents == kNoId ? own : own.then(fill(contents, difficulty));
  if (!options_.minimal && result.hazard == kNoId && result.empty > kTooRareToCount &&
      crashes_when_empty(tables_, entry, difficulty) && !gave_up())
    result.hazard = note(rod_without_spell(tree_, tables_, tables_.id_of(entry)));
  const bool is_spell = tables_.archetypes[entry.target].item.stats.type == object_type::kSpell;
  const bool gets_in =
      fate_of(tables_, entry, options_) != Fate::always_refused && (is_spell || !options_.on_floor);
  result.empty = gets_in ? 0 : 1;
  result.tries = 0;
  return result;
}

// The tries start afresh inside an item, so one that can hold itself is worked out again and again
// from the last guess, until that settles.
HazardSearch::Walk HazardSearch::fill(int list, int difficulty) {
  constexpr int kPastEveryGate = 256;
  constexpr int kMostRounds = 1000;
  constexpr double kSettled = 1e-9;
  const std::pair key(list, std::clamp(difficulty, -1, kPastEveryGate));
  if (const auto known = contents_.find(key); known != contents_.end()) {
    known->second.is_reentered = true;
    return known->second.walk;
  }
  Contents& contents = contents_[key];
  for (int round = 1; !gave_up(); ++round) {
    const Walk guess = std::exchange(contents.walk, enter(list, key.second, 0));
    if (!contents.is_reentered) break;
    known_.clear();
    std::erase_if(contents_, [](const auto& each) { return !each.second.is_guess; });
    Walk& now = contents.walk;
    now.most = HUGE_VAL;
    if (now.hazard == kNoId && round == kMostRounds) now.hazard = note_runaway(list);
    if (now.hazard != kNoId || std::abs(now.mean - guess.mean) < kSettled) break;
  }
  contents.is_guess = false;
  return contents.walk;
}

int HazardSearch::note(LootHazard hazard) {
  const auto same = std::ranges::find_if(found_, [&](const LootHazard& each) {
    return each.file == hazard.file && each.span.begin == hazard.span.begin;
  });
  const auto place = static_cast<int>(same - found_.begin());
  if (same == found_.end()) found_.push_back(std::move(hazard));
  return place;
}

int HazardSearch::note_runaway(int list) {
  return note(runaway(tables_, list, entries_leading_back(tables_, list)));
}

}  // namespace arcsmith
