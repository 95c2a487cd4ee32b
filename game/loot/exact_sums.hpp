#pragma once

#include <cstdint>

#include "base/dice.hpp"
#include "game/loot/loot_sample.hpp"

// Sums over rolls, with their squares. They are exact integers, so a result does not depend on how
// the rolls were shared among threads.
namespace arcsmith {

struct ExactSum {
  Int128 sum = 0;
  Uint128 squares = 0;

  void add(int64_t measure) {
    sum += measure;
    squares += static_cast<Uint128>(Int128{measure} * measure);
  }
  void merge(const ExactSum& other) {
    sum += other.sum;
    squares += other.squares;
  }
  Moments moments() const {
    return squares == 0 ? Moments()
                        : Moments{static_cast<double>(sum), static_cast<double>(squares)};
  }
};

// How often something comes in a roll. The square grows with each time, so a roll's end leaves
// nothing to do, and there is no branch to mispredict.
struct RollCounter {
  int64_t roll = 0;
  int64_t in_roll = 0;
  int64_t sum = 0;
  int64_t squares = 0;
  int64_t rolls = 0;  // In which it came at all.

  // Gives a mask with no bit set for the first time in a roll, and with all of them after that.
  int64_t step(int64_t current_roll) {
    const int64_t keep = roll == current_roll ? -1 : 0;
    roll = current_roll;
    in_roll = (in_roll & keep) + 1;
    rolls += 1 + keep;
    ++sum;
    squares += 2 * in_roll - 1;
    return keep;
  }
  void merge(const RollCounter& other) {
    sum += other.sum;
    squares += other.squares;
    rolls += other.rolls;
  }
  Moments moments() const { return {static_cast<double>(sum), static_cast<double>(squares)}; }
};

// The drops of one archetype, and the units in their stacks.
struct DropCounter {
  RollCounter drops;
  int64_t units_in_roll = 0;
  ExactSum units;

  void add(int64_t count, int64_t roll) {
    const int64_t before = units_in_roll & drops.step(roll);
    units_in_roll = before + count;
    units.sum += static_cast<uint64_t>(count);
    units.squares += static_cast<Uint128>(Int128{count} * (before + units_in_roll));
  }
  void merge(const DropCounter& other) {
    drops.merge(other.drops);
    units.merge(other.units);
  }
};

template <typename Range>
void merge_each(Range& own, const Range& theirs) {
  for (size_t i = 0; i < own.size(); ++i) own[i].merge(theirs[i]);
}

}  // namespace arcsmith
