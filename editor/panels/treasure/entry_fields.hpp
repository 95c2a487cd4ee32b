#pragma once

#include <array>
#include <string_view>

#include "editor/context/ui.hpp"
#include "editor/panels/treasure/treasure_rows.hpp"

namespace arcsmith {

inline constexpr std::array<std::string_view, 3> kKeysWithColumns = {"chance", "nrof", "magic"};

// The field for one key of an entry.
void draw_entry_field(Ui& ui, const TreasureRow& row, std::string_view key, float width);

// The fields that have no column in the tree.
void draw_entry_details(Ui& ui, const TreasureRow& row, bool with_die_and_cap);

}  // namespace arcsmith
