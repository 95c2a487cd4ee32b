#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/result.hpp"
#include "game/combat/armourer.hpp"
#include "game/combat/duel.hpp"
#include "game/combat/fighter.hpp"
#include "game/loot/exact_sums.hpp"
#include "game/loot/simulate.hpp"

namespace arcsmith {

// The limit keeps the sums of squares from overflowing.
inline constexpr int64_t kMostDuels = 100'000'000;

enum class Equipped : uint8_t { without, with };

// Fights the duels between two fighters, each from a stream of its own. It is for one thread.
class DuelSeries {
 public:
  DuelSeries(const Fighter& first, const Fighter& second, uint64_t seed, Equipped equipped);

  // Duels are numbered from 1.
  DuelEnd fight(int64_t number, std::vector<DuelEvent>* events = nullptr);
  // The side's sheet in the last duel.
  const FightSheet& sheet(size_t side) const { return *sheets_[side]; }
  const Armourer& armourer(size_t side) const { return armourers_[side]; }

 private:
  std::array<Armourer, 2> armourers_;
  std::array<const FightSheet*, 2> sheets_;
  uint64_t seed_;
  Equipped equipped_;
};

// The roll of its list that a side gets in a duel.
constexpr int64_t kit_roll_for(int64_t duel, size_t side) {
  return 2 * duel - 1 + static_cast<int64_t>(side);
}

// Every sum is an exact integer, so the result does not depend on the number of threads.
struct DuelTally {
  struct Side {
    int64_t wins = 0;
    ExactSum ticks;  // This and the next are over its wins.
    ExactSum hp;
    int64_t equipped = 0;  // The duels in which it wore something.
    int64_t dam = 0;       // These are added up over all duels.
    int64_t wc = 0;
    int64_t ac = 0;
    int64_t protection = 0;  // Against physical attacks.
  };

  int64_t duels = 0;
  ExactSum ticks;
  std::array<Side, 2> sides;

  int64_t draws() const { return duels - sides[0].wins - sides[1].wins; }
};

// It fails for two players, and when it is cancelled.
Result<DuelTally> fight_duels(const Fighter& first, const Fighter& second, Equipped equipped,
                              int64_t duels, uint64_t seed, const Effort& effort);

Result<> check_can_fight(const Fighter& first, const Fighter& second);

}  // namespace arcsmith
