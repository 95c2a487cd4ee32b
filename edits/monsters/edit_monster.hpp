#pragma once

#include <string_view>

#include "game/combat/abilities.hpp"
#include "game/combat/even_fight.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// Gives a monster a spell or a skill, with the flag and the mana that it takes. A monster in a map
// gets it as an item. An archetype gets it on its list; if that is shared or picks one entry, on a
// new list of its own, which also rolls the old one.
Result<Change> give_ability(const Snapshot& tree, Record monster, std::string_view archetype);

// Refuses an ability that comes from a list which others use too.
Result<Change> remove_ability(const Snapshot& tree, Record monster, const Ability& ability);

// Writes what `tune_monster` has found.
Result<Change> apply_tuning(const Snapshot& tree, Record monster, const Tuning& tuning);

}  // namespace arcsmith
