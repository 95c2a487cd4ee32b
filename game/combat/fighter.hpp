#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "game/combat/fight_sheet.hpp"

namespace arcsmith {

// What would count in the game, and does not in a duel.
enum class LeftOut : uint8_t {
  // A batch names these as `outside`.
  confusion,
  slow,
  drain,
  fear,
  blind,
  deplete,
  corrosion,
  unseen,
  blinks,
  changes,
  gear,
  // These are outside every fight.
  spells,
  missiles,
  devices,
  skills,
  scripts,
  disease,
  fleeing,
  tactics,
  no_attack,
};

struct MonsterKit;

// It points into the snapshot that it was made from.
struct Fighter {
  std::string label;              // An archetype, or an address in a map.
  FightSheet sheet;               // A monster's is without its equipment.
  std::vector<LeftOut> left_out;  // Whoever the foe is.

  std::shared_ptr<const MonsterKit> kit;  // Null if it has neither a list nor an inventory.
  std::string kit_fault;                  // Why its list cannot be rolled, if so.

  // A player's.
  std::vector<std::string> gear;
  ItemStats bonus;  // As in PlayerSpec.
  std::string skill;
  bool wears_iron = false;
  int64_t skill_exp = 0;
  float exp_factor = 1;
};

// What a duel leaves out about `fighter` and what it does to `foe`, in the order of LeftOut.
std::vector<LeftOut> left_out_of(const Fighter& fighter, const Fighter& foe);

// What the winner gets for killing a monster.
int64_t experience_for(const Fighter& winner, const FightSheet& monster);

}  // namespace arcsmith
