#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace arcsmith {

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
