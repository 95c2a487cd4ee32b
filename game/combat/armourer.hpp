#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/combat/fighter.hpp"
#include "game/combat/gear_sum.hpp"
#include "game/loot/loot_compiler.hpp"
#include "game/loot/roller.hpp"

namespace arcsmith {

// What it takes to roll a monster's inventory.
struct MonsterKit {
  std::shared_ptr<const LootCompiler> compiler;
  LootPlan plan;
  ObjectValues values;
  FightSheet written;
};

// Gives a monster what its list rolls, and puts on what it would when a map loads. It is for one
// thread.
class Armourer {
 public:
  explicit Armourer(const Fighter& fighter);

  // The monster with the gear of this roll, counted from 1. Valid until the next call.
  const FightSheet& equipped(int64_t roll);
  // Whether the last call of `equipped` left the monster wearing anything.
  bool wears_anything() const;
  std::vector<std::string> worn() const;

 private:
  using Slots = std::vector<int64_t>;  // As in `body_slots`.
  struct Facts {
    GearTraits traits;
    Slots taken;
    bool is_applied = false;
    bool is_usable = false;  // The monster is allowed to, and has the body for it.
  };
  struct Piece {
    const LootItem* item = nullptr;
    const Facts* facts = nullptr;
    bool is_worn = false;
  };

  void take_inventory();
  const Facts& facts_of(size_t place);
  bool wants(const ItemStats& item) const;
  void put_on(Piece& piece);

  const Fighter& fighter_;
  std::optional<Roller> roller_;
  std::vector<const Field*> slot_fields_;
  Slots slots_;
  // By the place among the carried items, or else by archetype, artifact and entry.
  std::map<std::array<int, 3>, Facts> facts_;
  std::vector<Piece> pieces_;  // In the order of the inventory.
  FightSheet sheet_;
};

}  // namespace arcsmith
