#include "game/loot/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace arcsmith {

bool Shift::moved() const {
  constexpr double kRounding = 1e-9;
  return std::abs(difference()) >
         kRounding * std::max(std::abs(before.value), std::abs(after.value));
}

bool Shift::beyond_noise() const {
  // Not std::hypot, which would make the program need glibc 2.35.
  return moved() &&
         difference() * difference() > before.margin * before.margin + after.margin * after.margin;
}

std::vector<DropShift> compare_drops(const std::vector<DropRow>& before,
                                     const std::vector<DropRow>& after) {
  std::map<std::string_view, DropShift> by_name;
  for (const DropRow& row : before)
    by_name[row.archetype] = {row.archetype, {row.chance}, {row.units}};
  for (const DropRow& row : after) {
    DropShift& shift = by_name[row.archetype];
    shift.archetype = row.archetype;
    shift.chance.after = row.chance;
    shift.units.after = row.units;
  }
  std::vector<DropShift> shifts;
  for (auto& [name, shift] : by_name) {
    if (shift.chance.moved() || shift.units.moved()) shifts.push_back(std::move(shift));
  }
  const auto size_of = [](const Shift& shift) {
    return shift.moved() ? static_cast<float>(std::abs(shift.difference())) : 0;
  };
  std::ranges::stable_sort(shifts, std::greater(), [&](const DropShift& each) {
    return std::pair(size_of(each.chance), size_of(each.units));
  });
  return shifts;
}

LootComparison compare_loot(const LootSample& before, const LootSample& after) {
  return {compare_drops(before.rows, after.rows),
          {before.nothing, after.nothing},
          {before.value, after.value},
          compare_drops(before.abilities, after.abilities)};
}

}  // namespace arcsmith
