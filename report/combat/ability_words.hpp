#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/combat/abilities.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// "spell", "skill" or "spell effect".
std::string_view ability_kind_text(const Ability& ability);
// "spell, 12 mana"
std::string ability_in_words(const Ability& ability);
// Why the monster will never use it, as a sentence. Empty if it will.
std::string_view obstacle_text(const Ability& ability);

Table abilities_table(const std::vector<Ability>& abilities);

}  // namespace arcsmith
