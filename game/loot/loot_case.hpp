#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "object_values.hpp"

namespace arcsmith {

// Who rolls. A "monster" is any object with a list that is neither a chest nor a shop floor.
enum class CaseKind : uint8_t { list, monster, chest, shop };
inline constexpr std::array kCaseKinds = {CaseKind::list, CaseKind::monster, CaseKind::chest,
                                          CaseKind::shop};
std::string_view case_kind_name(CaseKind kind);

// A question about loot.
struct LootCase {
  static constexpr int kMostDifficulty = 10'000;
  static constexpr int64_t kMostRolls = 1'000'000'000'000;

  CaseKind kind = CaseKind::list;
  std::string name;    // Of a list or an archetype.
  int difficulty = 5;  // Of the map.
  int64_t rolls = 100'000;
  uint64_t seed = 1;

  bool operator==(const LootCase&) const = default;
};

// The kind of case that fits an archetype. Nothing if it has no list, or is a god, whose list is
// not rolled.
std::optional<CaseKind> case_kind_for(const ObjectValues& archetype);

}  // namespace arcsmith
