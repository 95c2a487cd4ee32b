#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"
#include "world/lists/treasure_entry.hpp"

// A god's list is not rolled. When a prayer is answered, the server goes down the top chain,
// considers each entry by its chance, and stops at the first that does something.
namespace arcsmith {

// The name of each list that belongs to a god, and the god's archetype.
using GodsByList = std::map<std::string, std::string, std::less<>>;
GodsByList gods_by_list(const Snapshot& tree);

struct GodEntry {
  enum class Does : uint8_t {
    roll_list,
    miracle,  // An invisible book, which acts by its name.
    teach_spell,
    give_item,
    give_on_conversion,
    nothing,
  };

  Does does = Does::nothing;
  std::string name;   // Of the list, or the item's as players see it.
  int64_t level = 0;  // Of a spell.
  bool stops = true;  // Whether the walk ends once it has done something.
  EntryValues values;
  Record record;
};

// What an entry of the top chain does in a god's list.
GodEntry read_god_entry(const Snapshot& tree, Record entry);
std::vector<GodEntry> god_entries(const Snapshot& tree, Record list);

// What an invisible book of this name does in a god's list.
struct Miracle {
  std::string_view name;
  std::string_view effect;
  bool goes_on = false;  // To the next entry, even if it has done something.
};

inline constexpr std::array<Miracle, 11> kMiracles = {{
    {"grace limit", "ends the prayer while the player's grace is low"},
    {"restore grace", "restores grace that is below 0"},
    {"restore hitpoints", "restores lost hit points"},
    {"restore spellpoints", "restores spent spell points", true},
    {"heal spell", "casts a healing spell, if one is needed"},
    {"remove curse", "lifts the curses on what the player carries"},
    {"remove damnation", "lifts the damnation on what the player carries"},
    {"heal depletion", "heals depletion", true},
    {"voice_behind", "speaks its message as a voice from behind"},
    {"message", "shows its message"},
    {"enchant weapon", "enchants the player's weapon, if it can be"},
}};

// Null if there is none.
inline const Miracle* find_miracle(std::string_view name) {
  const auto* found = std::ranges::find(kMiracles, name, &Miracle::name);
  return found == kMiracles.end() ? nullptr : found;
}

}  // namespace arcsmith
