#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "game/combat/attack_types.hpp"
#include "workspace/snapshot.hpp"
#include "world/objects/item_stats.hpp"
#include "world/objects/object_values.hpp"

namespace arcsmith {

inline constexpr int kMostDamage = 32767;

// What a player's Str, Dex and Con decide, and poison therefore changes.
struct Prowess {
  int maxhp = 0;
  int ac = 0;
  int wc = 0;
  int dam = 0;
  float speed = 0;
  float weapon_speed = 0;  // This and the rest are a player's alone.
  int ticks_between_heals = 0;
  std::array<int, 3> attributes{};  // Str, Dex and Con.
};

// All that goes into a player's Prowess.
struct Physique {
  int level = 1;
  int skill_level = 1;
  std::array<int, 3> attributes{};
  int maxhp = 0;  // This and the next three are before the attributes count.
  int ac = 0;
  int wc = 0;
  int dam = 0;
  int regeneration = 0;
  int64_t grams = 0;
  int slowness = 0;  // Of the weapon, or else of the skill.
  float speed_cap = 0;
  float extra_speed = 0;
};

// `lost` is taken from Str, Dex and Con.
Prowess prowess_of(const Physique& body, const std::array<int, 3>& lost = {});

// What the archetype "poisoning" says.
struct PoisonDose {
  int dam = 1;
  int food = 25;
  float speed = 0.05F;
};

// All that a duel knows of one fighter.
struct FightSheet : Prowess {
  int hp = 0;
  int level = 0;
  int luck = 0;
  int con = 0;  // By which a monster heals.
  int64_t exp = 0;
  uint32_t attacktype = 0;
  uint32_t move_type = 0;
  std::array<int16_t, kResistanceKeys.size()> resistances{};
  bool undead = false;
  bool is_golem = false;
  bool is_wraith = false;
  bool is_invisible = false;
  bool sees_invisible = false;
  bool hitback = false;
  bool one_hit = false;
  std::string name;
  std::string race;
  std::string slaying;
  PoisonDose dose;
  std::optional<Physique> physique;  // Only a player has one.

  bool is_player() const { return physique.has_value(); }
  int resistance(AttackType type) const {
    return resistances[kResistanceOfAttack[static_cast<size_t>(type)]];
  }
  // A swing of no type is physical.
  uint32_t swing_types() const {
    return attacktype != 0 ? attacktype : attack_bits(AttackType::physical);
  }
};

// A monster's or a race's fields as they are written, before the game's limits and any gear.
FightSheet written_sheet(const Snapshot& tree, const ObjectValues& values);

// In 32nds of a hit point.
int healing_per_turn(const FightSheet& monster);
// Both rates are for a fighter that is left alone.
double swings_per_second(const FightSheet& sheet);
double healing_per_second(const FightSheet& sheet);

// The swings that a player's counter and arm allow in one tick.
template <typename Swing>
bool take_player_swings(float& counter, float& arm, const Swing& swing_ends_duel) {
  while (counter > 0) {
    if (arm < 0) {
      counter = -0.01F;
      break;
    }
    counter -= 1;
    arm -= 1;
    if (swing_ends_duel()) return true;
  }
  return false;
}

}  // namespace arcsmith
