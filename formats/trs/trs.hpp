#pragma once

#include <array>
#include <string_view>

#include "base/input_limits.hpp"
#include "formats/syntax/records.hpp"
#include "formats/syntax/reference.hpp"

namespace arcsmith {

// A key of a treasure entry.
struct EntryKey {
  enum class Takes : uint8_t { word, rest_of_line, number };
  std::string_view key;
  Takes takes = Takes::number;
  Width width;
  int64_t default_number = 0;
};

inline constexpr std::array<EntryKey, 12> kEntryKeys = {{
    {"arch", EntryKey::Takes::word},
    {"list", EntryKey::Takes::word},
    {"artifact", EntryKey::Takes::rest_of_line},
    {"chance", EntryKey::Takes::number, {8, false}, 100},
    {"nrof", EntryKey::Takes::number, {16, false}},
    {"nrof_rolls", EntryKey::Takes::number, {16, false}},
    {"magic", EntryKey::Takes::number, {8, false}},
    {"list_magic_value", EntryKey::Takes::number, {8, false}},
    {"list_magic_adjustment", EntryKey::Takes::number, {8, true}},
    {"change_name", EntryKey::Takes::word},
    {"change_title", EntryKey::Takes::word},
    {"change_slaying", EntryKey::Takes::word},
}};

const EntryKey* find_entry_key(std::string_view key);

Parsed parse_treasures(std::string_view bytes);
void add_list_references(std::string_view bytes, const Parsed& parsed, References& found);

}  // namespace arcsmith
