#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "world/objects/item_stats.hpp"

namespace arcsmith {

// In the order of the bits of "attacktype".
enum class AttackType : uint8_t {
  physical,
  magic,
  fire,
  electricity,
  cold,
  confusion,
  acid,
  drain,
  weaponmagic,
  ghosthit,
  poison,
  slow,
  paralyze,
  turn_undead,
  fear,
  cancellation,
  deplete,
  death,
  chaos,
  counterspell,
  godpower,
  holyword,
  blind,
  internal,
  life_stealing,
  disease,
};

inline constexpr std::array<std::string_view, 26> kAttackTypeNames = {
    "physical",      "magic",        "fire",        "electricity",  "cold",    "confusion",
    "acid",          "drain",        "weaponmagic", "ghosthit",     "poison",  "slow",
    "paralyze",      "turn_undead",  "fear",        "cancellation", "deplete", "death",
    "chaos",         "counterspell", "godpower",    "holyword",     "blind",   "internal",
    "life_stealing", "disease"};

template <typename... Types>
constexpr uint32_t attack_bits(Types... types) {
  return ((1U << static_cast<unsigned>(types)) | ...);
}

// For each attack type, the place of its resistance in kResistanceKeys.
inline constexpr auto kResistanceOfAttack = [] {
  constexpr size_t kPrefix = std::string_view("resist_").size();
  std::array<size_t, kAttackTypeNames.size()> places{};
  for (size_t type = 0; type < places.size(); ++type) {
    while (kResistanceKeys[places[type]].substr(kPrefix) != kAttackTypeNames[type]) ++places[type];
  }
  return places;
}();

}  // namespace arcsmith
