#pragma once

#include <array>
#include <string>
#include <string_view>

#include "editor/context/ui.hpp"
#include "editor/panels/treasure/treasure_rows.hpp"

namespace arcsmith {

inline constexpr float kEntryHeight = 36;

float indent_of(const TreasureRow& row);
// Over the last item: the entry's branch, picture, name and remark. It returns them in words.
std::string paint_entry_label(Ui& ui, const TreasureRow& row);
// The list or archetype that the entry names, if it names one.
void open_target_of(Ui& ui, const TreasureRow& row);
// These are whole rows of the table.
void draw_comment_row(const TreasureRow& row);
void draw_artifact_row(Ui& ui, const TreasureRow& row);

inline constexpr std::array<std::string_view, 3> kKeysWithColumns = {"chance", "nrof", "magic"};

// The field for one key of an entry.
void draw_entry_field(Ui& ui, const TreasureRow& row, std::string_view key, float width);

// The fields that have no column in the tree.
void draw_entry_details(Ui& ui, const TreasureRow& row, bool with_die_and_cap);

}  // namespace arcsmith
