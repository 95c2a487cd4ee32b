#include "game/combat/gear_sum.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

int with_magic(int figure, const ItemStats& item) { return figure != 0 ? figure + item.magic : 0; }

// Content can make the sum grow without end.
void add_resistance(int& sum, int more) {
  sum = static_cast<int>(
      std::clamp<int64_t>(sum + int64_t{100 - sum} * more / 100, INT16_MIN, INT16_MAX));
}

}  // namespace

GearTraits gear_traits_of(const ObjectValues& item) {
  return {std::string(item.text("slaying")), static_cast<uint32_t>(item.number("move_type")),
          item.flag("undead")};
}

GearSum::GearSum(FightSheet own) : sheet(std::move(own)), own_dam(sheet.dam) {
  for (size_t i = 0; i < protections.size(); ++i) {
    protections[i] = std::max<int>(sheet.resistances[i], 0);
    weaknesses[i] = std::max(-sheet.resistances[i], 0);
  }
}

void GearSum::add(const ItemStats& item, const GearTraits& traits) {
  for (size_t i = 0; i < protections.size(); ++i) {
    if (const int more = item.resistances[i]; more != 0)
      add_resistance(more > 0 ? protections[i] : weaknesses[i], std::abs(more));
  }
  sheet.attacktype |= item.attacktype;
  sheet.move_type |= traits.move_type;
  sheet.undead = sheet.undead || traits.undead;
  const bool is_skill = item.type == object_type::kSkill;
  if ((is_skill || item.type == object_type::kWeapon) && !traits.slaying.empty())
    sheet.slaying = traits.slaying;
  if (!is_skill) extra_speed += static_cast<float>(item.exp) / 30;
  add_blows(item);
}

void GearSum::add_blows(const ItemStats& item) {
  using namespace object_type;
  const int ac = with_magic(item.ac, item);
  if (item.type == kWeapon) {
    sheet.dam += item.dam + item.magic;
    sheet.wc -= item.wc;
    sheet.ac -= std::max(ac, 0);
    return;
  }
  if (item.type == kSkill) {
    if (item.dam > 0) sheet.dam += item.dam * (1 + item.level / 9) + item.magic;
    sheet.wc -= with_magic(item.wc, item);
    sheet.ac -= ac;
    return;
  }
  const bool is_body_armour = item.type == kArmour || item.type == kForce;
  if (!is_body_armour) sheet.dam += with_magic(item.dam, item);
  if ((is_body_armour || item.type == kBracers) && item.last_sp != 0)
    speed_cap = std::min(speed_cap, static_cast<float>(item.last_sp) / 10);
  if (is_body_armour || (item.type == kBracers && !stacks_bracers)) {
    best_wc = std::max(best_wc, int{item.wc});
    best_ac = std::max(best_ac, ac);
  } else {
    sheet.wc -= item.wc;
    sheet.ac -= ac;
  }
}

FightSheet GearSum::total() const {
  constexpr uint32_t kWalk = 1;
  constexpr uint32_t kFly = 2 | 4;
  FightSheet all = sheet;
  all.wc -= best_wc;
  all.ac -= best_ac;
  for (size_t i = 0; i < protections.size(); ++i)
    assign(all.resistances[i], protections[i] - weaknesses[i]);
  if (all.move_type == 0) all.move_type = kWalk;
  if ((all.move_type & kFly) != 0) all.move_type &= ~kWalk;
  return all;
}

FightSheet GearSum::total_for_monster() const {
  FightSheet all = total();
  all.dam = std::min({all.dam, 3 * own_dam, kMostDamage});
  all.wc = std::clamp(all.wc, -120, 120);
  all.ac = std::clamp(all.ac, -120, 120);
  all.speed = std::clamp(std::min(all.speed, speed_cap) + extra_speed, 0.005F, 1000.0F);
  return all;
}

int weapon_quality(const ItemStats& item) {
  return item.dam + 3 * item.magic +
         2 * std::accumulate(item.attributes.begin(), item.attributes.end(), 0);
}

int armour_quality(const ItemStats& item) {
  return item.ac + item.resistances.front() / 5 + 3 * item.magic;
}

}  // namespace arcsmith
