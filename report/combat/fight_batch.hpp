#pragma once

#include <cstdint>
#include <optional>

#include "game/combat/monsters.hpp"
#include "game/loot/simulate.hpp"
#include "report/words/json.hpp"

namespace arcsmith {

// Answers the lines of a batch file of sheets, swings and duels. Monsters have no equipment.
class FightBatch {
 public:
  FightBatch(const Snapshot& tree, int64_t usual_duels, uint64_t seed)
      : tree_(tree), roster_(tree, std::nullopt), usual_duels_(usual_duels), seed_(seed) {}

  // The line with its "stats". Its `number` gives it dice of its own.
  Result<Json> answer(const Json& line, int number, const Effort& effort);

 private:
  Result<Fighter> fighter(const Json& asked);

  const Snapshot& tree_;
  MonsterRoster roster_;
  int64_t usual_duels_;
  uint64_t seed_;
};

// Whether a fighter of the line is an object in a map.
bool names_placed_fighter(const Json& line);

}  // namespace arcsmith
