#pragma once

#include <string_view>
#include <vector>

#include "editor/context/ui.hpp"
#include "edits/migrate/migration.hpp"

// What a migration has to say besides its diff.
namespace arcsmith {

void draw_flag_count(std::string_view flag, int64_t lines);
float note_row_height();
// Lists under a heading, which scroll past `most_rows`.
void draw_decisions(Ui& ui, const std::vector<Diagnostic>& notes, size_t most_rows);
void draw_play_changes(Ui& ui, const std::vector<Diagnostic>& notes, bool is_applied,
                       size_t most_rows);
// In words, what it will block, trigger and slow.
void draw_converted_object(Ui& ui, const MovementConversion& converted);

}  // namespace arcsmith
