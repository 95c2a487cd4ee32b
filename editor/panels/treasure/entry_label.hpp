#pragma once

#include <string>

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

}  // namespace arcsmith
