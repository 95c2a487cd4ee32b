#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/dice.hpp"
#include "game/combat/fight_sheet.hpp"

namespace arcsmith {

// A duel that lasts this long is a draw.
inline constexpr int kMostDuelTicks = 5000;

struct DuelEvent {
  // The comments say what `amount` holds.
  enum class Is : uint8_t {
    reacts,
    misses,
    hits,       // The damage.
    hits_back,  // The same.
    steals,     // The hit points.
    heals,      // The same.
    is_paralysed,
    is_poisoned,
    suffers_poison,  // The damage.
    recovers,
    vanishes,
    dies,
  };

  int tick = 0;
  size_t side = 0;  // Who does it.
  Is is = Is::misses;
  int64_t amount = 0;
  std::array<int, 2> hp{};  // Afterwards.
};

struct DuelEnd {
  std::optional<size_t> winner;  // 0 or 1.
  int ticks = 0;
  int hp = 0;  // What the winner has left.
};

// At most one of them is a player.
DuelEnd fight_duel(const FightSheet& first, const FightSheet& second, Dice dice,
                   std::vector<DuelEvent>* events = nullptr);

}  // namespace arcsmith
