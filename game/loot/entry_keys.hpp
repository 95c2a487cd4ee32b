#pragma once

#include <span>
#include <string_view>

#include "world/lists/treasure_entry.hpp"

namespace arcsmith {

// A key means one thing on an entry that names an item, and another on one that names a list.
struct EntryKeyMeaning {
  std::string_view key;
  std::string_view label;
  std::string_view help;
};

// The keys that do something on the entry, but for its chance and what it names.
std::span<const EntryKeyMeaning> meanings_of_keys(const EntryValues& entry);
// `weighted` if it is one of the entries among which its list picks.
std::string_view help_on_entry_key(const EntryValues& entry, bool weighted, std::string_view key);

}  // namespace arcsmith
