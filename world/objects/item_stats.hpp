#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "world/objects/object_values.hpp"

namespace arcsmith {

inline constexpr std::array<std::string_view, 7> kAttributeKeys = {"str", "dex", "con", "wis",
                                                                   "cha", "int", "pow"};
inline constexpr size_t kConstitution = 2;
inline constexpr size_t kCharisma = 4;

// Physical is first, and the kRandomResistances that a ring can get come before the others.
inline constexpr std::array<std::string_view, 26> kResistanceKeys = {
    "resist_physical",     "resist_magic",     "resist_fire",          "resist_electricity",
    "resist_cold",         "resist_confusion", "resist_acid",          "resist_drain",
    "resist_ghosthit",     "resist_poison",    "resist_slow",          "resist_paralyze",
    "resist_turn_undead",  "resist_fear",      "resist_deplete",       "resist_death",
    "resist_holyword",     "resist_blind",     "resist_life_stealing", "resist_weaponmagic",
    "resist_cancellation", "resist_chaos",     "resist_counterspell",  "resist_godpower",
    "resist_internal",     "resist_disease"};
inline constexpr uint32_t kRandomResistances = 19;

// The flags up to make_invisible pass from an artifact to its item.
enum class ItemFlag : uint8_t {
  cursed,
  damned,
  lifesave,
  reflect_spell,
  reflect_missile,
  stealth,
  xrays,
  can_see_in_dark,
  make_invisible,
  blessed,
  identified,
  is_thrown,
  monster,
  // These stand for other things than a flag of the same name.
  invisible,
  slays,
  worn,
};
inline constexpr std::array<std::string_view, 13> kItemFlagKeys = {
    "cursed",     "damned",    "lifesave",        "reflect_spell",  "reflect_missile",
    "stealth",    "xrays",     "can_see_in_dark", "make_invisible", "blessed",
    "identified", "is_thrown", "monster"};

// The numbers of an object that artifacts, item power and loot deal in, each as wide as in the
// server. A roll copies one for every item, which ObjectValues would make far too slow.
struct ItemStats {
  int64_t exp = 0;
  int32_t value = 0;
  int32_t weight = 0;
  int32_t food = 0;
  int32_t last_sp = 0;
  uint32_t nrof = 0;
  uint32_t attacktype = 0;
  uint32_t path_attuned = 0;
  uint32_t path_repelled = 0;
  uint32_t path_denied = 0;
  int16_t hp = 0;
  int16_t sp = 0;
  int16_t grace = 0;
  int16_t maxhp = 0;
  int16_t maxsp = 0;
  int16_t maxgrace = 0;
  int16_t dam = 0;
  int16_t level = 0;
  std::array<int16_t, kResistanceKeys.size()> resistances{};
  uint16_t flags = 0;
  std::array<int8_t, kAttributeKeys.size()> attributes{};
  int8_t luck = 0;
  int8_t wc = 0;
  int8_t ac = 0;
  int8_t magic = 0;
  int8_t item_power = 0;
  uint8_t type = 0;

  static constexpr unsigned bit(ItemFlag flag) { return 1U << static_cast<unsigned>(flag); }
  bool is(ItemFlag flag) const { return (flags & bit(flag)) != 0; }
  void mark(ItemFlag flag) { flags = static_cast<uint16_t>(flags | bit(flag)); }
  bool is_bad() const { return is(ItemFlag::cursed) || is(ItemFlag::damned); }
  int64_t count() const { return nrof == 0 ? 1 : nrof; }
  bool operator==(const ItemStats&) const = default;
};

// Stores a number as the server does: cut to the width of the field.
template <typename Number>
constexpr void assign(Number& field, int64_t value) {
  field = static_cast<Number>(value);
}
template <typename Number>
constexpr void increase(Number& field, int64_t amount) {
  field =
      static_cast<Number>(static_cast<uint64_t>(int64_t{field}) + static_cast<uint64_t>(amount));
}
// The server's product overflows at 32 bits before it is divided.
constexpr int32_t scaled(int32_t number, int64_t times, int64_t divided_by = 1) {
  return static_cast<int32_t>(static_cast<int32_t>(int64_t{number} * times) / divided_by);
}

ItemStats stats_of(const ObjectValues& object);
void store_stats(const ItemStats& stats, ObjectValues& object);

}  // namespace arcsmith
