#include "report/words/even_fight_words.hpp"

#include <fmt/core.h>

#include "game/combat/even_fight.hpp"

namespace arcsmith {

std::string even_fight_text(int level) {
  if (level == EvenFight::kBelowAll) return "an easy fight for level 1";
  if (level == EvenFight::kAboveAll)
    return fmt::format("not beaten even at level {}", kMostStandardLevel);
  return fmt::format("an even fight for level {}", level);
}

std::string even_level_text(int level) {
  if (level == EvenFight::kBelowAll) return "below 1";
  return level == EvenFight::kAboveAll ? fmt::format("above {}", kMostStandardLevel)
                                       : std::to_string(level);
}

}  // namespace arcsmith
