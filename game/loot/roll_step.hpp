#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/dice.hpp"
#include "game/loot/loot_tables.hpp"

namespace arcsmith {

// One thing that happened in a roll.
struct RollStep {
  // The comments say what `number`, `other` and `name` hold.
  enum class Is : uint8_t {
    entered,    // The difficulty; the list's id; its name.
    hit,        // The draw from 1 to 100, or 0 if none was needed.
    missed,     // The draw.
    picked,     // The draw; the sum of the weights.
    gate_shut,  // The difficulty; 1 if the list picks again.
    out_of_tries,
    never_made,
    counted,  // The count.
    magic,    // The bonus, which may be 0.
    no_artifact,
    artifact,  // The artifact's id, here and in the next three.
    artifact_too_hard,
    artifact_needs_magic,
    artifact_not_allowed,
    luck,    // 1 if it came true; -; what was at stake.
    bonus,   // The amount; -; the field's key, or nothing.
    level,   // The level.
    damage,  // The damage.
    refused_as_bad,
    refused_as_invisible,
    refused_as_cheap,  // The price.
    lost,
    made,  // The item's place in the roll.
  };

  Is is = Is::entered;
  int depth = 0;
  int entry = kNoId;  // None for the list that the case rolls.
  int64_t number = 0;
  int64_t other = 0;
  std::string_view name;
};

// The dice of a roll, and its record if one is kept.
struct Draws {
  Dice dice{0, 0};
  std::vector<RollStep>* steps = nullptr;
  int depth = 0;
  int entry = kNoId;  // The one being taken.

  void note(RollStep::Is is, int64_t number = 0, int64_t other = 0,
            std::string_view name = {}) const {
    if (steps != nullptr) [[unlikely]]
      record({is, depth, entry, number, other, name});
  }
  // True `times` in `out_of`. `what` names the stake in the record.
  bool lucky(std::string_view what, uint32_t times, uint32_t out_of) {
    const bool comes_true = dice.below(out_of) < times;
    note(RollStep::Is::luck, comes_true ? 1 : 0, 0, what);
    return comes_true;
  }

 private:
  [[gnu::noinline]] void record(const RollStep& step) const { steps->push_back(step); }
};

}  // namespace arcsmith
