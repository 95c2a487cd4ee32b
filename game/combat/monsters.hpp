#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "base/result.hpp"
#include "game/combat/fighter.hpp"
#include "game/loot/loot_compiler.hpp"
#include "world/maps/address.hpp"

namespace arcsmith {

// How the lists of monsters are rolled.
struct KitRolls {
  std::optional<int> difficulty;  // Otherwise that of its map, or else its level.
  uint64_t seed = 1;

  bool operator==(const KitRolls&) const = default;
};

// By the name of an archetype, or the address of an object in a map.
Result<AddressedObject> monster_called(const Snapshot& tree, std::string_view name);

// Makes fighters of the monsters of one snapshot. They share its compiled lists, so all are made
// before any of them fights on another thread.
class MonsterRoster {
 public:
  // Without `rolls` they get no equipment.
  MonsterRoster(const Snapshot& tree, std::optional<KitRolls> rolls);

  // `name` is that of an archetype, or the address of an object in a map.
  Result<Fighter> fighter(std::string_view name);

 private:
  void add_kit(Fighter& fighter, Record record, const ObjectValues& values);

  std::shared_ptr<LootCompiler> compiler_;
  std::optional<KitRolls> rolls_;
};

}  // namespace arcsmith
