#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_limits.hpp"
#include "game/loot/keeping.hpp"
#include "workspace/snapshot.hpp"
#include "world/objects/object_values.hpp"

namespace arcsmith {

// Who rolls. Any holder that is neither a chest nor a shop floor rolls as a monster does. A map
// stands for all that clearing it yields or, if its name is an address, for one object in it.
enum class CaseKind : uint8_t { list, monster, chest, shop, map };
// The kinds of case that need no maps.
inline constexpr std::array kCaseKinds = {CaseKind::list, CaseKind::monster, CaseKind::chest,
                                          CaseKind::shop};
std::string_view case_kind_name(CaseKind kind);

// How the server rolls on particular occasions, such as for a new character.
struct RollOptions {
  bool only_good = false;        // Nothing cursed or damned.
  bool visible_only = false;     // Nothing invisible.
  bool start_equipment = false;  // Nothing that could be sold.
  bool minimal = false;          // No magic, artifact or bonus.
  bool on_floor = false;         // Drops go on the map, where spells and most contents are lost.
  int64_t shop_minimum = 0;      // The map's "shopmin".
  Kept keeps = kKeptByTheDead;   // With kCountsAllThatIsMade, nothing that is carried counts.

  bool operator==(const RollOptions&) const = default;
};

// Both ends are included.
struct DifficultyRange {
  int least = 0;
  int most = 0;

  bool holds(int difficulty) const { return difficulty >= least && difficulty <= most; }
  bool operator==(const DifficultyRange&) const = default;
};

// A question about loot.
struct LootCase {
  static constexpr int kMostDifficulty = 10'000;
  static constexpr int64_t kMostRolls = kMaxRolls;

  CaseKind kind = CaseKind::list;
  std::string name;    // Of a list or an archetype, or a path or an address.
  int difficulty = 5;  // Of the map.
  int64_t rolls = 100'000;
  uint64_t seed = 1;
  RollOptions options;    // Besides those that the kind of case implies.
  std::string_view what;  // For words: "wand", "door". Empty where the kind's name says it.

  bool operator==(const LootCase&) const = default;
};

// "list", "chest", "monster", "wand"
std::string_view what_rolls(const LootCase& loot);
// The case with its `what`.
LootCase described(const Snapshot& tree, LootCase loot);

CaseKind case_kind_of_type(int64_t type);
// The kind of case that fits an archetype. Nothing if it has neither a list nor loot that it
// carries, or is a god, whose list is not rolled.
std::optional<CaseKind> case_kind_for(const Snapshot& tree, Record archetype,
                                      const ObjectValues& values);
bool rolls_a_list(const ObjectValues& archetype);
// Limits `asked` to what a chest keeps, if the holder hands its loot over without dying.
Kept keeps_of(const ObjectValues& holder, Kept asked = kKeptByTheDead);
// Whether the server rolls the list of this item of an inventory.
bool is_filled_when_carried(const ObjectValues& item);

// Whether the archetype, or a part of it, names a list or has an inventory.
bool holds_anything(const Snapshot& tree, Record head);

// An item starts with the inventory of its archetype only if the server reads that later. Copies
// can hold copies without end, so each uses up one of `copies_left`.
inline constexpr int kMostInventoryCopies = 256;
std::vector<Record> inventory_of(const Snapshot& tree, Record holder, int& copies_left);

// These two read the archetype's lines, where loading every archetype would take too long.
int64_t written_type(Record archetype);
bool names_a_list(Record archetype);

// Every list but the gods', then every archetype that has loot, each by name and otherwise like
// `model`. `with_keepers` adds the archetypes that carry only abilities.
std::vector<LootCase> all_cases(const Snapshot& tree, const LootCase& model,
                                bool with_keepers = false);

}  // namespace arcsmith
