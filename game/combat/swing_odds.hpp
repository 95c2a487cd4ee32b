#pragma once

#include <vector>

#include "game/combat/fight_sheet.hpp"

namespace arcsmith {

// One swing between fresh fighters: computed, and not sampled.
struct SwingOdds {
  struct OfType {
    AttackType type = AttackType::physical;
    double damage = 0;  // The mean of a hit, if this type alone counted.
  };

  double hit = 0;
  double damage_per_hit = 0;
  std::vector<OfType> by_type;

  double damage() const { return hit * damage_per_hit; }
};

SwingOdds swing_odds(const FightSheet& attacker, const FightSheet& defender);

}  // namespace arcsmith
