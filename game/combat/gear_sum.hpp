#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "game/combat/fight_sheet.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

// What players fight in: a weapon, armour, a ring and the like.
inline constexpr std::array kGearTypes = {
    object_type::kWeapon, object_type::kArmour,  object_type::kShield, object_type::kHelmet,
    object_type::kAmulet, object_type::kRing,    object_type::kCloak,  object_type::kBoots,
    object_type::kGloves, object_type::kBracers, object_type::kGirdle};
inline bool is_gear_type(int64_t type) { return std::ranges::count(kGearTypes, type) > 0; }

// What counts of an item in use, and ItemStats does not hold.
struct GearTraits {
  std::string slaying;
  uint32_t move_type = 0;
  bool undead = false;
};
GearTraits gear_traits_of(const ObjectValues& item);

// Adds up what gear, skills and forces give the one who has them in use. Their order counts.
struct GearSum {
  static constexpr float kMostSpeed = 9;

  explicit GearSum(FightSheet own);
  // A skill's level is that of its `stats`.
  void add(const ItemStats& item, const GearTraits& traits);
  // With the resistances and movement that result.
  FightSheet total() const;
  // The same within a monster's limits.
  FightSheet total_for_monster() const;

  FightSheet sheet;
  std::array<int, kResistanceKeys.size()> protections{};
  std::array<int, kResistanceKeys.size()> weaknesses{};
  int own_dam = 0;
  int best_wc = 0;  // Of armour, bracers and forces, of which only the best counts.
  int best_ac = 0;
  float speed_cap = kMostSpeed;
  float extra_speed = 0;
  bool stacks_bracers = false;

 private:
  void add_blows(const ItemStats& item);
};

// A monster uses these scores to choose between two pieces of gear.
int weapon_quality(const ItemStats& item);
int armour_quality(const ItemStats& item);

}  // namespace arcsmith
