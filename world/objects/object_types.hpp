#pragma once

#include <cstdint>

// The object types that rules name. assets/types.tsv has them all.
namespace arcsmith::object_type {

inline constexpr int64_t kPlayer = 1;
inline constexpr int64_t kRod = 3;
inline constexpr int64_t kTreasure = 4;
inline constexpr int64_t kPotion = 5;
inline constexpr int64_t kPoison = 7;
inline constexpr int64_t kBook = 8;
inline constexpr int64_t kArrow = 13;
inline constexpr int64_t kBow = 14;
inline constexpr int64_t kWeapon = 15;
inline constexpr int64_t kArmour = 16;
inline constexpr int64_t kPedestal = 17;
inline constexpr int64_t kAltar = 18;
inline constexpr int64_t kLockedDoor = 20;
inline constexpr int64_t kSpecialKey = 21;
inline constexpr int64_t kMap = 22;
inline constexpr int64_t kDoor = 23;
inline constexpr int64_t kTimedGate = 26;
inline constexpr int64_t kTrigger = 27;
inline constexpr int64_t kOldMonster = 28;
inline constexpr int64_t kMagicEar = 29;
inline constexpr int64_t kTriggerButton = 30;
inline constexpr int64_t kTriggerAltar = 31;
inline constexpr int64_t kTriggerPedestal = 32;
inline constexpr int64_t kShield = 33;
inline constexpr int64_t kHelmet = 34;
inline constexpr int64_t kOldHorn = 35;
inline constexpr int64_t kMoney = 36;
inline constexpr int64_t kClass = 37;
inline constexpr int64_t kAmulet = 39;
inline constexpr int64_t kMover = 40;
inline constexpr int64_t kTeleporter = 41;
inline constexpr int64_t kCreator = 42;
inline constexpr int64_t kSkill = 43;
inline constexpr int64_t kGolem = 46;
inline constexpr int64_t kGod = 50;
inline constexpr int64_t kDetector = 51;
inline constexpr int64_t kTriggerMarker = 52;
inline constexpr int64_t kMarker = 55;
inline constexpr int64_t kHolyAltar = 56;
inline constexpr int64_t kPlayerChanger = 57;
inline constexpr int64_t kBattleground = 58;
inline constexpr int64_t kGem = 60;
inline constexpr int64_t kMagicWall = 62;
inline constexpr int64_t kInventoryChecker = 64;
inline constexpr int64_t kMoodFloor = 65;
inline constexpr int64_t kExit = 66;
inline constexpr int64_t kEncounter = 67;
inline constexpr int64_t kShopFloor = 68;
inline constexpr int64_t kShopMat = 69;
inline constexpr int64_t kRing = 70;
inline constexpr int64_t kFloor = 71;
inline constexpr int64_t kFlesh = 72;
inline constexpr int64_t kInorganic = 73;
inline constexpr int64_t kDuplicator = 83;
inline constexpr int64_t kSpellbook = 85;
inline constexpr int64_t kCloak = 87;
inline constexpr int64_t kGate = 91;
inline constexpr int64_t kButton = 92;
inline constexpr int64_t kHandle = 93;
inline constexpr int64_t kPit = 94;
inline constexpr int64_t kTrapdoor = 95;
inline constexpr int64_t kSign = 98;
inline constexpr int64_t kBoots = 99;
inline constexpr int64_t kGloves = 100;
inline constexpr int64_t kSpell = 101;
inline constexpr int64_t kSpellEffect = 102;
inline constexpr int64_t kConverter = 103;
inline constexpr int64_t kBracers = 104;
inline constexpr int64_t kWand = 109;
inline constexpr int64_t kScroll = 111;
inline constexpr int64_t kDirector = 112;
inline constexpr int64_t kGirdle = 113;
inline constexpr int64_t kForce = 114;
inline constexpr int64_t kEventHook = 116;
inline constexpr int64_t kContainer = 122;
inline constexpr int64_t kWeaponImprover = 124;
inline constexpr int64_t kSwamp = 138;
inline constexpr int64_t kRune = 154;
inline constexpr int64_t kTrap = 155;
inline constexpr int64_t kDisease = 158;
inline constexpr int64_t kBuildingMaterial = 161;

}  // namespace arcsmith::object_type

// The `subtype` of a spell, where rules name it.
namespace arcsmith::spell_kind {

inline constexpr int64_t kCone = 7;
inline constexpr int64_t kSummonGolem = 12;
inline constexpr int64_t kMagicWall = 15;
inline constexpr int64_t kAnimateWeapon = 41;
inline constexpr int64_t kTownPortal = 47;

}  // namespace arcsmith::spell_kind
