#include "migration_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "appearance.hpp"
#include "controls.hpp"
#include "diagnostic_report.hpp"
#include "figures.hpp"
#include "icons.hpp"
#include "labels.hpp"
#include "load_object.hpp"
#include "migration_report.hpp"
#include "panes.hpp"
#include "sprite_view.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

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

void draw_migration_notes(Ui& ui, const std::vector<Diagnostic>& notes) {
  constexpr size_t kMostInView = 3;
  if (notes.empty()) return;
  const float height = ImGui::GetFrameHeight();
  const Pane pane(
      "notes", {0, height * static_cast<float>(std::min(notes.size(), kMostInView)) + px(4)}, {});
  for_visible_rows(notes.size(), height, [&](size_t row) {
    const Diagnostic& note = notes[row];
    if (list_row("##note", false, height)) ui.reveal(note.origin, note.line);
    const std::string text =
        fmt::format("{}: {}", place_text(ui.tree(), note.origin, note.line), note.message);
    paint_text(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), icon::kWarning, colours().warning);
    if (paint_text(ImGui::GetItemRectMin() + px(24, 0), ImGui::GetItemRectMax(), text, 0,
                   Font::caption))
      tooltip(text);
  });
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

}  // namespace

bool MigrationView::is_chosen(const Ui& ui, const Origin& origin) const {
  return !left_out_.contains(ui.tree().disk_path(origin));
}

void MigrationView::draw_summary(Ui& ui, const Plan& plan) {
  const auto chosen = std::ranges::count_if(
      plan.files, [&](const FileDelta& file) { return is_chosen(ui, file.origin()); });
  const std::string apply = fmt::format("Apply to {}###Apply", counted(chosen, "file"));
  label("Migration", 0, Font::title);
  same_line_at_right(button_width(apply));
  if (accent_button(apply, chosen > 0)) {
    Change change(plan.migration.change.label());
    for (const Change::Edit& edit : plan.migration.change.edits()) {
      if (is_chosen(ui, edit.file->origin())) change.edit(*edit.file, edit.splices);
    }
    ui.submit(std::move(change));
  }
  paragraph(fmt::format("Legacy movement flags become move_ masks on {}. Applying is one undo "
                        "step, and writes nothing until you save.",
                        counted_size(plan.migration.objects, "object")),
            colours().dim);
  gap(8);
  label("Lines", colours().dim);
  for (const auto& [flag, lines] : plan.migration.per_flag) draw_flag_count(flag, lines);
  draw_migration_notes(ui, plan.notes);
  gap(8);
  horizontal_rule();
}

void MigrationView::draw_files(Ui& ui, const Plan& plan) {
  const float height = ImGui::GetFrameHeight();
  if (check_box("All files", left_out_.empty())) {
    const bool leave_all_out = left_out_.empty();
    left_out_.clear();
    for (const FileDelta& file : leave_all_out ? plan.files : FileDeltas())
      left_out_.insert(ui.tree().disk_path(file.origin()));
  }
  const Pane pane("file rows", {}, {});
  for_visible_rows(plan.files.size(), height, [&](size_t row) {
    const std::string path = ui.tree().disk_path(plan.files[row].origin());
    if (check_box("##Convert this file", !left_out_.contains(path)) && left_out_.erase(path) == 0)
      left_out_.insert(path);
    ImGui::SameLine();
    if (list_row("##file", row == shown_, height)) shown_ = row;
    const std::string shown = ui.tree().shown_path(plan.files[row].origin());
    if (paint_text(ImGui::GetItemRectMin() + px(4, 0), ImGui::GetItemRectMax(), shown))
      tooltip(shown);
  });
}

void MigrationView::draw_file(Ui& ui, const Plan& plan, const FileDelta& file) {
  std::vector<const MovementConversion*> objects;
  for (const MovementConversion& converted : plan.migration.objects) {
    if (converted.object.file == file.before.get()) objects.push_back(&converted);
  }
  const IdScope id(static_cast<int>(shown_));
  {
    const Pane pane("objects",
                    {0, px(36) * static_cast<float>(std::min<size_t>(objects.size(), 3)) + px(4)},
                    {});
    for_visible_rows(objects.size(), px(36),
                     [&](size_t row) { draw_converted_object(ui, *objects[row]); });
  }
  const Pane pane("diff", {}, px(0, 4), blend(colours().pane, colours().window, 0.5F));
  const std::vector<DiffRow>& rows =
      diff_.get(ui.snapshot(), shown_, [&] { return side_by_side_rows(file); });
  for_visible_rows(rows.size(), diff_row_height(),
                   [&](size_t row) { draw_side_by_side_row(rows[row]); });
}

void MigrationView::draw(Ui& ui, Place&) {
  const Plan& plan = plan_.get(ui.snapshot(), [&] {
    const Result<Migration> made = plan_migration(ui.snapshot(), {});
    if (made) return Plan{*made, compare_files(ui.tree(), *made->after), made->decisions_before()};
    ui.submit(made.error());
    return Plan();
  });
  const Pane pane("migration", {}, px(16, 12), 0, kNoScrolling);
  if (plan.files.empty()) {
    label("Migration", 0, Font::title);
    const bool unsaved = !ui.workspace().unsaved().empty();
    if (empty_view("There is no legacy movement flag left to convert.", unsaved ? "Save now" : ""))
      ui.request_save();
    return draw_migration_notes(ui, plan.notes);
  }
  draw_summary(ui, plan);
  shown_ = std::min(shown_, plan.files.size() - 1);
  {
    const Pane files("files", {ImGui::GetContentRegionAvail().x * 0.32F, 0}, {}, 0, kNoScrolling);
    draw_files(ui, plan);
  }
  ImGui::SameLine();
  const Pane file("file", {}, {}, 0, kNoScrolling);
  draw_file(ui, plan, plan.files[shown_]);
}

}  // namespace arcsmith
