#include "editor/shared/text/document_frame.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/foot.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/problem_view.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "report/layer_report.hpp"
#include "report/records/diagnostic_report.hpp"

namespace arcsmith {
namespace {

constexpr float kHeadingHeight = 68;

// A long path loses its first folders, as its end tells most.
std::string title_that_fits(std::string_view name, float width) {
  std::string title(name);
  while (name.starts_with('/') && text_width(title, Font::title) > width) {
    const size_t next = name.find('/', 1);
    if (next == std::string_view::npos) break;
    name.remove_prefix(next);
    title = fmt::format("\u2026{}", name);
  }
  return title;
}

std::string what_an_edit_does(const Snapshot& tree, const Origin& read_only) {
  const Result<int> top = layer_for_copy(tree, read_only);
  if (!top) return top.error().message + ".";
  return fmt::format("This is read-only. An edit copies the record to {}, which then overrides it.",
                     tree.layers()[*top].root);
}

void draw_file_banners(Ui& ui, const File& file, const Place& place) {
  if (ui.tree().is_read_only(file.origin()))
    banner(icon::kLock, colours().dim, what_an_edit_does(ui.tree(), file.origin()));
  const bool can_be_shadowed = place.is == Place::kArchetype || place.is == Place::kList;
  const Kind kind = place.is == Place::kList ? Kind::list : Kind::archetype;
  const Record winner = can_be_shadowed ? ui.tree().find(kind, place.name) : Record();
  if (winner && winner.file != &file) {
    const std::string message = fmt::format("The server uses a later definition, in {}.",
                                            ui.tree().shown_path(winner.file->origin()));
    if (!banner(icon::kWarning, colours().warning, message, {"Open that one"}).empty())
      ui.open(place_of(kind, winner));
  } else if (winner && !ui.tree().is_read_only(file.origin())) {
    const std::vector<Record> all = ui.tree().definitions(kind, place.name);
    const auto lower =
        std::ranges::find_if(all, [&](Record each) { return each.file->layer() < file.layer(); });
    if (lower != all.end()) {
      banner(icon::kLayers, colours().dim,
             fmt::format("This overrides the one in {}.",
                         layer_name(ui.tree(), lower->file->layer())));
    }
  }
}

const SyntaxProblem* first_syntax_error(const File& file) {
  const SyntaxProblem* first = nullptr;
  for (const SyntaxProblem& problem : file.problems()) {
    if (problem.severity == Severity::error &&
        (first == nullptr || problem.span.begin < first->span.begin))
      first = &problem;
  }
  return first;
}

void draw_syntax_banner(Ui& ui, const File& file, const SyntaxProblem& error) {
  const int line = file.line_number(error.span);
  const std::vector<const Diagnostic*> problems = ui.problems().within(file);
  const auto same = std::ranges::find_if(problems, [line](const Diagnostic* each) {
    return each->fix && each->line == line && each->severity == Severity::error;
  });
  std::vector<std::string> buttons;
  if (same != problems.end()) buttons.emplace_back("Fix###Fix the syntax");
  const std::string message = fmt::format("Line {}: {}.", line, error.message);
  if (!banner(icon::kError, colours().error, message, buttons).empty())
    ui.submit((*same)->fix->change);
}

}  // namespace

bool document_has_focus() {
  const ImGuiWindow* focused = GImGui->NavWindow;
  if (focused == nullptr || !focused->WasActive) return true;
  // Tabs and other panes side by side are children of the one window.
  const auto outer_pane_of = [](const ImGuiWindow* window) {
    while (window->ParentWindow != nullptr && window->ParentWindow->ParentWindow != nullptr)
      window = window->ParentWindow;
    return window;
  };
  return focused->ParentWindow == nullptr ||
         outer_pane_of(focused) == outer_pane_of(ImGui::GetCurrentWindow());
}

bool draw_whole_file_problems(Ui& ui, const Origin& file) {
  const std::vector<const Diagnostic*> problems = ui.problems().of_whole_file(file);
  for (const Diagnostic* problem : problems) {
    std::string message =
        fmt::format("{}: {}", file_name_of(file.path), problem_in_words(*problem));
    std::vector<std::string> buttons;
    if (problem->fix) {
      message += fmt::format("\nThe fix: {}.", problem->fix->change.label());
      buttons.emplace_back("Fix###Fix the file");
    }
    if (!banner(icon_of(problem->severity), colour_of(problem->severity), message, buttons).empty())
      ui.submit(problem->fix->change);
  }
  return !problems.empty();
}

DocumentFrame::Mode DocumentFrame::shown_mode(bool has_form) const {
  if (!has_form) return Mode::text;
  return mode_ == Mode::both && !is_wide_ ? Mode::form : mode_;
}

void DocumentFrame::draw_heading(Ui& ui, const Place& place, const Subject& subject,
                                 bool has_modes) {
  const Pane pane("heading", {0, px(kHeadingHeight)}, px(12, 10), 0, kNoScrolling);
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  const char* form = place.is == Place::kMap ? "Map" : "Form";
  const float switch_width = has_modes ? segments_width({form, "Both", "Text"}) : 0;
  const float right = origin.x + ImGui::GetContentRegionAvail().x - switch_width - px(8);
  paint_thumbnail(ui, subject.face, origin, px(48),
                  kind_of(place) ? icon_of(*kind_of(place)) : icon::kFile);
  paint_text(origin + px(60, 0), {right, origin.y + px(28)},
             title_that_fits(place.name, right - origin.x - px(60)), 0, Font::title);
  std::string caption = subject.what;
  // The title of a map is its path already.
  const bool names_file = place.origin && place.is != Place::kMap;
  if (const FilePtr file = names_file ? ui.tree().file(*place.origin) : nullptr) {
    const int line = subject.span.empty() ? 0 : file->line_number(subject.span);
    caption += "  \u00b7  " + place_text(ui.tree(), file->origin(), line);
  }
  ImGui::SetCursorScreenPos(origin + px(60, 24));
  dim_caption(caption, std::max(right - origin.x - px(60), 1.0F));
  if (!has_modes) return;
  const Mode shown = shown_mode(true);
  ImGui::SetCursorScreenPos(
      {right + px(8) + (is_wide_ ? 0 : button_width("Both") + px(2)), origin.y + px(10)});
  if (is_wide_) {
    if (const auto clicked = segments({form, "Both", "Text"}, static_cast<int>(shown)))
      mode_ = static_cast<Mode>(*clicked);
  } else if (const auto clicked = segments({form, "Text"}, shown == Mode::text ? 1 : 0)) {
    mode_ = *clicked == 1 ? Mode::text : Mode::both;
  }
}

void DocumentFrame::draw_gone(Ui& ui, Place& place) {
  draw(ui, place, {.what = "No longer defined"}, [] {
    empty_view("The file no longer defines this. Correct its text, or press Ctrl+Z to undo.");
  });
}

void DocumentFrame::draw_without_text(Ui& ui, const Place& place, const Subject& subject,
                                      const std::function<void()>& draw_form) {
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  draw_heading(ui, place, subject, false);
  horizontal_rule();
  ImGui::PopStyleVar();
  // The same panes as with a text, so that a field keeps the keyboard when its edit makes one.
  const Pane body("body", {}, {}, 0, kNoScrolling);
  const Pane form("form", {}, px(12, 8), 0, kNoScrolling);
  draw_form();
}

void DocumentFrame::draw(Ui& ui, Place& place, const Subject& subject,
                         const std::function<void()>& draw_form) {
  const FilePtr file = subject.excerpt != nullptr ? subject.excerpt->shared_from_this()
                                                  : ui.tree().file(*place.origin);
  if (!file) {
    const Pane pane("gone", {}, px(24, 16));
    empty_view("This file is gone. Undo or Redo brings it back.");
    return;
  }
  is_wide_ = ImGui::GetContentRegionAvail().x >= px(720);
  const Mode mode = shown_mode(draw_form != nullptr);
  if (!std::exchange(has_scrolled_, true)) text_.scroll_to(file->line_number(subject.span));
  if (const int line = std::exchange(place.line, 0)) text_.scroll_to(line);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  draw_heading(ui, place, subject, draw_form != nullptr);
  horizontal_rule();
  ImGui::PopStyleVar();

  if (text_.has_focus()) {
    if (ui.take(Ask::find)) text_.open_search();
    text_.answer_for_name(ui, *file);
  }
  const SyntaxProblem* error =
      syntax_error_.get(nullptr, file, [&] { return first_syntax_error(*file); });
  const float foot = draw_at_foot([&] {
    if (error != nullptr) draw_syntax_banner(ui, *file, *error);
    if (place.is == Place::kFile || place.is == Place::kMap)
      draw_whole_file_problems(ui, file->origin());
    draw_file_banners(ui, *file, place);
  });
  const Pane body("body", {0, -foot}, {}, 0, kNoScrolling);
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float beside =
      mode == Mode::both ? std::clamp(px(text_width_), px(160), room.x - px(440)) : 0;
  if (mode != Mode::text) {
    const Pane form("form", {room.x - beside, 0}, px(12, 8), 0, kNoScrolling);
    draw_form();
  }
  if (mode != Mode::form) {
    ImGui::SetCursorScreenPos(origin + ImVec2(mode == Mode::both ? room.x - beside : 0, 0));
    if (document_has_focus() && ui.take(Ask::find)) text_.open_search();
    text_.draw(ui, *file, subject.span, subject.lit_line);
  }
  if (mode == Mode::both) {
    const float dragged =
        divider("text divider", origin + ImVec2(room.x - beside, 0), room.y, true);
    if (dragged != 0) text_width_ = (beside - dragged) / look().scale;
  }
}

}  // namespace arcsmith
