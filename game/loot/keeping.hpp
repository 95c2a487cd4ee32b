#pragma once

#include <cstdint>

#include "world/objects/object_values.hpp"

// Loot is what a player can pick up. All else that a holder has is shown apart, as its abilities.
namespace arcsmith {

// Why an object is no loot. Where several apply, the first does.
enum class Kept : uint8_t {
  no,
  spell,
  skill,
  trap,
  invisible,
  is_a_template,  // In something that makes copies of its inventory.
  alive,
  no_pick,
  // These vanish with a holder that is destroyed, but come out of a chest like anything else.
  no_drop,
  startequip,
};

// A holder keeps objects for every reason up to one of these.
inline constexpr Kept kCountsAllThatIsMade = Kept::no;
inline constexpr Kept kKeptByChests = Kept::no_pick;
inline constexpr Kept kKeptByTheDead = Kept::startequip;

// A wand, rod, scroll, spellbook or potion.
bool holds_a_spell(int64_t type);

// No key makes a template: the server marks the whole inventory of these.
bool holds_templates(const ObjectValues& holder);

Kept kept_for(const ObjectValues& object);
constexpr bool is_kept(Kept reason, Kept holder_keeps) {
  return reason != Kept::no && reason <= holder_keeps;
}

}  // namespace arcsmith
