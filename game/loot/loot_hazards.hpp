#pragma once

#include <limits>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "base/result.hpp"
#include "game/loot/loot_tables.hpp"

namespace arcsmith {

// Content with which a roll can crash or hang the server.
struct LootHazard {
  const File* file = nullptr;
  Span span;
  std::string cause;
  std::vector<Record> further_entries;  // The rest of a cycle.

  Error error(const Snapshot& tree) const;
};

LootHazard rod_without_spell(const Snapshot& tree, const LootTables& tables, int entry);
// `cycle` has the entries that lead back to each other; if there are none, `list` is too large.
LootHazard runaway(const LootTables& tables, int list, const std::vector<int>& cycle);

// Finds hazards by reasoning, as rolling would miss the rare ones.
class HazardSearch {
 public:
  HazardSearch(const Snapshot& tree, const LootTables& tables, const RollOptions& options)
      : tree_(tree), tables_(tables), options_(options) {}

  bool is_for(const RollOptions& options) const { return options == options_; }
  // A hazard that the plan's own list can meet.
  std::optional<LootHazard> find(const LootPlan& plan);
  // Whether the last call met too many states, and only tried some rolls.
  bool gave_up() const { return work_left_ < 0; }
  // All hazards that any call has met.
  const std::vector<LootHazard>& found() const { return found_; }

 private:
  // What entering a list, or a part of one, comes to.
  struct Walk {
    double mean = 0;  // Of the entries taken.
    double square = 0;
    double most = 0;
    double empty = 1;  // The chance that it puts nothing into an item.
    int tries = 0;     // The most that it adds to the counter.
    int hazard = kNoId;

    Walk then(const Walk& next) const;
    void mix_in(double chance, const Walk& other);
    bool runs_away() const;
  };
  struct Contents {
    Walk walk;
    bool is_guess = true;
    bool is_reentered = false;
  };

  Walk enter(int list, int difficulty, int tries);
  Walk walk(LootChain chain, int difficulty, int tries);
  Walk pick(const LootList& list, int difficulty, int tries);
  Walk take(const LootEntry& entry, int difficulty, int tries);
  Walk fill(int list, int difficulty);
  int note(LootHazard hazard);
  int note_runaway(int list);
  std::optional<LootHazard> try_some_rolls(const LootPlan& plan);

  const Snapshot& tree_;
  const LootTables& tables_;
  RollOptions options_;
  std::map<std::tuple<int, int, int>, Walk> known_;  // By list, difficulty and tries.
  std::map<std::pair<int, int>, Contents> contents_;
  std::vector<LootHazard> found_;
  int nesting_ = 0;
  int64_t work_left_ = 0;
};

// Difficulties beyond any that a roll has.
inline constexpr int kFromAnyDifficulty = std::numeric_limits<int>::min() / 2;
inline constexpr int kFromNoDifficulty = std::numeric_limits<int>::max() / 2;

// Cheap bounds that spare nearly all lists the search for hazards.
class HazardScreen {
 public:
  // Takes in the lists that were compiled since the last call.
  void update(const LootTables& tables);
  // Whether the plan's own list may meet a hazard, at the plan's difficulty or above.
  bool suspects(const LootPlan& plan) const;

 private:
  struct Bounds {
    double steps = 0;
    double widest = 0;  // The most steps that one more list on the deepest path adds.
    int nesting = 0;    // Of items in items.
    bool has_rod = false;
    int rods_safe_from =
        kFromAnyDifficulty;  // The difficulty from which each rod is sure of a spell.
    bool operator==(const Bounds&) const = default;
  };
  // What a list has by itself, and its entries that lead to other lists.
  struct Start {
    Bounds own;
    std::vector<const LootEntry*> leads;
  };

  static Start start_of(const LootTables& tables, const LootList& list);
  Bounds next_bounds(const LootTables& tables, const LootList& list, const Start& start) const;

  std::vector<Bounds> bounds_;
};

}  // namespace arcsmith
