#include "game/combat/fight_sheet.hpp"

#include <algorithm>
#include <cmath>

#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {

namespace {

// Each for an attribute from 1 to 30.
// clang-format off
constexpr std::array<float, 30> kHitPointsForCon = {
    -2.5, -2, -1.5, -1, -0.5, -0.5, 0, 0, 0, 0, 0.5, 1, 1.5, 2, 2.5,
    3, 3.5, 4, 4.5, 5, 6, 7, 8, 9, 10, 11, 12.5, 15, 20, 25};
constexpr std::array<int, 30> kDamageForStr = {
    -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10};
constexpr std::array<int, 30> kAimForStr = {
    -2, -2, -2, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5};
constexpr std::array<int, 30> kArmourForDex = {
    -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7};
constexpr std::array<float, 30> kSpeedForDex = {
    -90, -80, -70, -60, -50, -25, 0, 0, 0, 0, 25, 50, 70, 90, 100,
    110, 120, 130, 140, 150, 160, 170, 180, 190, 200, 210, 220, 230, 240, 250};
constexpr std::array<float, 30> kLoadForStr = {
    5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30,
    33, 36, 39, 42, 45, 48, 51, 54, 57, 60, 65, 70, 75, 80, 90};
// clang-format on

// The game rolls all dice but the first, from 3 to 9.
int hit_points_for(int level, float bonus) {
  constexpr int kLevelsWithDice = 10;
  float sum = std::max(9 + bonus, 1.0F);
  for (int each = 2; each <= std::min(level, kLevelsWithDice); ++each)
    sum += std::max(6 + bonus, 1.0F);
  return static_cast<int>(std::lround(sum)) + 2 * std::max(level - kLevelsWithDice, 0);
}

int ticks_between_heals(int regeneration, int maxhp) {
  if (regeneration < 0) return (1200 - 600 * regeneration) / (std::max(maxhp, 20) + 10);
  return static_cast<int>(1200 / (std::max<int64_t>(int64_t{regeneration + 1} * maxhp, 20) + 10));
}

PoisonDose dose_of(const Snapshot& tree) {
  const Record record = tree.find(Kind::archetype, "poisoning");
  if (!record) return {};
  const ObjectValues dose = load_without_inventory(tree, record);
  return {static_cast<int>(dose.number("dam")),
          static_cast<int>(std::clamp<int64_t>(dose.number("food"), 0, kMostDamage)),
          std::abs(static_cast<float>(dose.real("speed")))};
}

}  // namespace

Prowess prowess_of(const Physique& body, const std::array<int, 3>& lost) {
  constexpr float kLeastSpeed = 0.05F;
  Prowess now;
  for (size_t i = 0; i < lost.size(); ++i)
    now.attributes[i] = std::clamp(body.attributes[i] - lost[i], 1, 30);
  const auto [str, dex, con] = now.attributes;
  now.maxhp = body.maxhp + hit_points_for(body.level, kHitPointsForCon[con - 1]);
  now.dam = std::clamp(body.dam + kDamageForStr[str - 1], 1, kMostDamage);
  now.wc = std::clamp(body.wc - kAimForStr[str - 1], -120, 120);
  now.ac = std::clamp(body.ac - kArmourForDex[dex - 1], -120, 120);
  now.ticks_between_heals = ticks_between_heals(body.regeneration, now.maxhp);

  const float load =
      std::clamp(static_cast<float>(body.grams) / (25'000 * kLoadForStr[str - 1]) - 1, 0.0F, 1.0F);
  const float nimbleness = kSpeedForDex[dex - 1] / 1000;
  const float unladen = 0.75F + nimbleness;
  const float laden = unladen - load * (std::max(unladen, 0.75F) - 0.25F);
  now.speed = std::clamp(std::min(laden, body.speed_cap) + body.extra_speed, kLeastSpeed, 1000.0F);
  now.weapon_speed =
      std::max(1 + nimbleness - static_cast<float>(body.slowness) / 20 + body.extra_speed +
                   static_cast<float>(body.skill_level) / 200 - load / 5,
               kLeastSpeed);
  return now;
}

FightSheet written_sheet(const Snapshot& tree, const ObjectValues& values) {
  const ItemStats stats = stats_of(values);
  FightSheet sheet;
  sheet.hp = stats.hp;
  sheet.maxhp = stats.maxhp;
  sheet.ac = int{stats.ac};
  sheet.wc = int{stats.wc};
  sheet.dam = stats.dam;
  const auto speed = static_cast<float>(values.real("speed"));
  sheet.speed = std::isnan(speed) ? 0 : std::abs(speed);
  sheet.level = stats.level;
  sheet.con = int{stats.attributes[kConstitution]};
  sheet.exp = stats.exp;
  sheet.attacktype = stats.attacktype;
  sheet.move_type = static_cast<uint32_t>(values.number("move_type"));
  sheet.resistances = stats.resistances;
  sheet.undead = values.flag("undead");
  sheet.is_golem = stats.type == object_type::kGolem;
  sheet.is_invisible = values.flag("invisible") && values.number("glow_radius") <= 0;
  sheet.sees_invisible = values.flag("see_invisible");
  sheet.hitback = values.flag("hitback");
  sheet.one_hit = values.flag("one_hit");
  sheet.name = values.text("name");
  sheet.race = values.text("race");
  sheet.dose = dose_of(tree);
  return sheet;
}

int healing_per_turn(const FightSheet& monster) {
  return monster.con > 0 ? static_cast<int>(static_cast<float>(8 * monster.con) / monster.speed)
                         : 0;
}

double swings_per_second(const FightSheet& sheet) {
  constexpr int kTicksInAnHour = 30'000;
  if (!sheet.is_player()) return sheet.speed / (1.0 + sheet.speed) / kSecondsPerTick;
  int swings = 0;
  float counter = 0;
  float arm = 1;
  for (int tick = 0; tick < kTicksInAnHour; ++tick) {
    take_player_swings(counter, arm, [&] {
      ++swings;
      return false;
    });
    arm = std::min(arm + sheet.weapon_speed, 1.0F);
    counter += sheet.speed;
  }
  return swings / (kTicksInAnHour * kSecondsPerTick);
}

double healing_per_second(const FightSheet& sheet) {
  if (!sheet.is_player()) return swings_per_second(sheet) * healing_per_turn(sheet) / 32;
  return sheet.is_wraith ? 0 : 1 / ((sheet.ticks_between_heals + 1) * kSecondsPerTick);
}

}  // namespace arcsmith
