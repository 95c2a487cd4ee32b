#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "world/objects/glance.hpp"

namespace arcsmith {

// A spell or a skill that a monster has, or that its list may give it.
struct Ability {
  enum class Is : uint8_t { spell, skill, spell_effect };
  // Why the monster will never use the ability.
  enum class Obstacle : uint8_t {
    none,
    no_spell,     // It is a spell effect.
    no_caster,    // The monster lacks "can_cast_spell".
    not_chosen,   // Monsters leave that kind of spell alone.
    denied,       // By its path.
    too_dear,     // It never has the mana.
    not_on_maps,  // The copy in a map starts without the archetype's inventory.
  };

  Record object;          // An item of the monster, or the archetype that an entry names.
  Record entry;           // False for an item.
  std::string_view list;  // That of the entry.
  Is is = Is::spell;
  int64_t cost = 0;  // In mana, at the monster's level. It pays for prayers with mana too.
  Obstacle obstacle = Obstacle::none;
};

// The most mana that the monster ever has.
int64_t most_mana(const Glance& monster);

// The abilities in the monster's inventory, then those in its list and the lists within, each
// archetype once. `may_hold_spells` lets a caller who wants only spells skip the rest of the loot.
std::vector<Ability> abilities_of(
    const Snapshot& tree, Record monster,
    const std::function<bool(std::string_view list)>& may_hold_spells = nullptr);

// The spells that monsters cast, and the skills, by name, with what they would cost this one.
std::vector<Ability> abilities_to_give(const Snapshot& tree, Record monster);
// Nothing if the archetype is no spell, skill or spell effect.
std::optional<Ability> ability_for(const Glance& monster, const Glance& object);

// The keys and values that let the monster pay `cost` again and again. Empty if it can already.
std::vector<std::pair<std::string_view, int64_t>> lines_to_afford(const Glance& monster,
                                                                  int64_t cost);

// The spell of the lowest level that makes this spell effect. Empty if there is none.
std::string_view spell_that_makes(const Snapshot& tree, std::string_view effect);

}  // namespace arcsmith
