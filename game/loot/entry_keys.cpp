#include "game/loot/entry_keys.hpp"

#include <algorithm>
#include <array>

namespace arcsmith {
namespace {

constexpr std::array<EntryKeyMeaning, 7> kKeysOfItemEntries = {{
    {"nrof", "Die", "the sides of the die that is added to the archetype's own count"},
    {"magic", "Cap on magic", "the cap on a random magic bonus; 0 gives none"},
    {"nrof_rolls", "Number of dice", "how often that die is rolled"},
    {"artifact", "Always this artifact", "the artifact that the item becomes"},
    {"change_name", "New name", "replaces the item's name"},
    {"change_title", "New title", "replaces the item's title"},
    {"change_slaying", "New slaying", "replaces the item's slaying"},
}};

constexpr std::array<EntryKeyMeaning, 4> kKeysOfListEntries = {{
    {"nrof", "Pick again if shut",
     "in a list that picks one, not 0 picks again when this gate is shut"},
    {"magic", "Gate", "the gate, which is the least difficulty that enters the list"},
    {"list_magic_value", "Roll it at difficulty",
     "unless 0, the list is rolled at this difficulty"},
    {"list_magic_adjustment", "Or add to the difficulty",
     "added to the difficulty inside the list"},
}};

}  // namespace

std::span<const EntryKeyMeaning> meanings_of_keys(const EntryValues& entry) {
  if (entry.is_list()) return kKeysOfListEntries;
  return kKeysOfItemEntries;
}

std::string_view help_on_entry_key(const EntryValues& entry, bool weighted, std::string_view key) {
  if (key == "chance")
    return weighted ? "its weight among the entries, from 0 to 255" : "in percent";
  const std::span<const EntryKeyMeaning> meanings = meanings_of_keys(entry);
  const auto found = std::ranges::find(meanings, key, &EntryKeyMeaning::key);
  return found != meanings.end() ? found->help : "";
}

}  // namespace arcsmith
