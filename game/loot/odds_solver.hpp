#pragma once

#include <cstdint>
#include <deque>
#include <limits>
#include <vector>

#include "game/loot/loot_tables.hpp"

namespace arcsmith {

// Computes what entering a list gives. The outcome depends only on the list, the difficulty and
// the counter of tries, and entries are independent, so it is a recursion over those three with a
// memory. The counter ends it, as it ends the server's.
class OddsSolver {
 public:
  enum class Counts : uint8_t { archetypes, entries };

  // The key of an entry is its id. Archetypes have this key for any drop, and two of their own.
  static constexpr int kAnyDrop = -1;
  static int key_of(int archetype, bool is_ability) { return 2 * archetype + (is_ability ? 1 : 0); }
  static int archetype_of(int key) { return key / 2; }
  static bool is_ability(int key) { return key % 2 == 1; }

  struct Share {
    int key = 0;
    double chance = 0;  // Of at least once.
    double times = 0;
    double units = 0;
  };
  using Shares = std::vector<Share>;  // By key.

  // Two things that happen independently.
  static Shares both(Shares a, const Shares& b);
  static Shares of_item(int archetype, bool is_ability, double units);

  struct Outcome {
    Shares shares;
    // No gate that it passes opens or shuts within these difficulties.
    DifficultyRange holds{std::numeric_limits<int>::min() / 2, std::numeric_limits<int>::max() / 2};
    int tries = 0;
    int most_tries = 0;  // If this is below the limit, the outcome does not depend on `tries`.
    int refusable_entry = kNoId;  // One whose item may be refused, which makes the outcome inexact.
  };

  OddsSolver(const LootTables& tables, const RollOptions& options, Counts counts)
      : tables_(tables), options_(options), counts_(counts) {}

  bool is_for(const RollOptions& options, Counts counts) const {
    return options == options_ && counts == counts_;
  }
  // Null if the lists nest too deep or have too many states. The outcome lasts until the next call.
  const Outcome* solve(int list, int difficulty);

 private:
  // The list being solved. Its outcome collects what the result depends on.
  struct Frame {
    int difficulty = 0;
    Outcome outcome;
  };

  const Outcome& enter(int list, int difficulty, int tries);
  const Outcome& enter_inner(const LootEntry& entry, Frame& frame, int tries);
  Shares walk(LootChain chain, Frame& frame, int tries);
  Shares pick(const LootList& list, Frame& frame, int tries);
  Shares take(const LootEntry& entry, Frame& frame, int tries);
  Shares own_shares(const LootEntry& entry, Frame& frame) const;

  const LootTables& tables_;
  RollOptions options_;
  Counts counts_;
  std::deque<Outcome> outcomes_;
  // By list, then by tries; the last of these holds those that do not depend on the tries.
  std::vector<std::vector<std::vector<const Outcome*>>> known_;
  int nesting_ = 0;
  int64_t work_left_ = 0;
  Outcome given_up_;
};

}  // namespace arcsmith
