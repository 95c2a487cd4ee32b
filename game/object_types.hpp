#pragma once

#include <cstdint>

// The object types that rules name. assets/types.tsv has them all.
namespace arcsmith::object_type {

inline constexpr int64_t kRod = 3;
inline constexpr int64_t kTreasure = 4;
inline constexpr int64_t kPotion = 5;
inline constexpr int64_t kArrow = 13;
inline constexpr int64_t kBow = 14;
inline constexpr int64_t kWeapon = 15;
inline constexpr int64_t kMover = 40;
inline constexpr int64_t kGod = 50;
inline constexpr int64_t kShopFloor = 68;
inline constexpr int64_t kInorganic = 73;
inline constexpr int64_t kSkill = 43;
inline constexpr int64_t kSpell = 101;

}  // namespace arcsmith::object_type
