#include "editor/panels/migration/migration_rows.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/problem_view.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "report/migration_report.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/words/figures.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

void draw_migration_notes(Ui& ui, const std::string& heading, const std::vector<Diagnostic>& notes,
                          size_t most_rows) {
  if (notes.empty() || !folding_heading(heading)) return;
  const IdScope id(heading);
  const float height = note_row_height();
  const Pane pane("notes", {0, height * static_cast<float>(std::min(notes.size(), most_rows))}, {});
  for_visible_rows(notes.size(), height, [&](size_t row) {
    const Diagnostic& note = notes[row];
    if (list_row("##note", false, height)) ui.reveal(note.origin, note.line);
    const std::string text =
        fmt::format("{}: {}", place_text(ui.tree(), note.origin, note.line), note.message);
    paint_text(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), icon_of(note.severity),
               colour_of(note.severity));
    if (paint_text(ImGui::GetItemRectMin() + px(24, 0), ImGui::GetItemRectMax(), text, 0,
                   Font::caption))
      tooltip(text);
  });
}

}  // namespace

void draw_flag_count(std::string_view flag, int64_t lines) {
  const std::string count = with_thousands(lines);
  const float width = text_width(flag, Font::mono) + text_width(count, Font::strong) + px(24);
  same_line_if_fits(width);
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            colours().control, px(4));
  paint_text(ImGui::GetItemRectMin() + px(8, 0), ImGui::GetItemRectMax(), flag, colours().dim,
             Font::mono);
  paint_text_right(ImGui::GetItemRectMin(), ImGui::GetItemRectMax() - px(8, 0), count, 0,
                   Font::strong);
}

float note_row_height() { return px(24); }

void draw_decisions(Ui& ui, const std::vector<Diagnostic>& notes, size_t most_rows) {
  draw_migration_notes(ui, counted_size(notes, "place needs", "places need") + " your decision",
                       notes, most_rows);
}

void draw_play_changes(Ui& ui, const std::vector<Diagnostic>& notes, bool is_applied,
                       size_t most_rows) {
  draw_migration_notes(ui, play_changes_heading(notes.size(), is_applied), notes, most_rows);
}

void draw_converted_object(Ui& ui, const MovementConversion& converted) {
  const Record object = converted.object;
  if (list_row("##object", false, px(36)))
    ui.reveal(object.file->origin(), object.file->line_number(object.object().opening));
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  paint_thumbnail(ui, face_of(ui.tree(), object, load_object(ui.tree(), object)), min + px(0, 2),
                  px(32), icon::kArchetype);
  paint_text(min + px(40, 0), max, object.object_name(), 0, Font::strong);
  const std::string words = "then " + movement_in_words(converted.result);
  if (paint_text(min + ImVec2(px(48) + text_width(object.object_name(), Font::strong), 0), max,
                 words, colours().dim))
    tooltip(words);
}

}  // namespace arcsmith
