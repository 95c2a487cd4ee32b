#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "base/dice.hpp"

// Now and then, good luck spares a player the lowest result, and bad luck makes it twice as likely.
namespace arcsmith {

// How often luck applies, in percent.
inline int luck_percent(int luck, int least, int most) {
  return std::min(std::abs(luck), 10) * (most - least < 2 ? 2 : 5);
}

struct LuckyDice {
  Dice dice;

  int roll(int luck, int least, int most) {
    int from = least;
    if (luck != 0 && dice.up_to(99) < luck_percent(luck, least, most))
      from = luck > 0 ? std::min(least + 1, most) : least - 1;
    return std::max(from + dice.up_to(most - from), least);
  }
  bool reaches(int luck, int least, int most, int needed) {
    return roll(luck, least, most) >= needed;
  }
};

// The chance that LuckyDice::reaches is true.
inline double chance_to_reach(int luck, int least, int most, int needed) {
  if (needed <= least || needed > most) return needed <= least ? 1 : 0;
  const double good = most - needed + 1;
  const double all = most - least + 1;
  const double lucky = luck_percent(luck, least, most) / 100.0;
  return (1 - lucky) * good / all + lucky * good / (luck > 0 ? all - 1 : all + 1);
}

}  // namespace arcsmith
