#include "editor/shell/status_bar.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/shell/editor.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

bool status_button(const char* id, std::string_view text, ImU32 colour) {
  const bool clicked = list_row(id, false, ImGui::GetFrameHeight(),
                                std::min(text_width(text, Font::caption) + px(12), px(320)));
  paint_text(ImGui::GetItemRectMin() + px(6, 0), ImGui::GetItemRectMax(), text, colour,
             Font::caption);
  return clicked;
}

void draw_folders(Ui& ui) {
  const Snapshot& tree = ui.tree();
  std::vector<std::string> names;
  std::vector<std::string> roots;
  for (const Layer& layer : tree.layers()) {
    names.push_back(
        fmt::format("{}{}", file_name_of(layer.root), layer.read_only ? " (locked)" : ""));
    roots.push_back(layer.root);
  }
  const std::string text = with_icon(icon::kFolder, join(names, " + "));
  if (status_button("Open folders", text, colours().dim)) ui.open_panel("layers");
  tooltip(join(roots, "\n") + "\nClick for the layers and maps");
}

void draw_maps_progress(float fraction) {
  label("Loading maps", colours().accent, Font::caption);
  ImGui::SameLine();
  ImGui::Dummy({px(160), ImGui::GetFrameHeight()});
  const ImVec2 min = ImGui::GetItemRectMin() + ImVec2(0, ImGui::GetFrameHeight() / 2 - px(3));
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.AddRectFilled(min, min + px(160, 6), colours().control, px(3));
  canvas.AddRectFilled(min, min + px(6 + 154 * fraction, 6), colours().accent, px(3));
}

bool draw_problem_count(const LiveCheck& problems) {
  const int64_t errors = problems.count(Severity::error);
  return status_button(
      "Problem count",
      problems.has_result()
          ? counted(errors, "error") + ", " + counted(problems.count(Severity::warning), "warning")
          : "Not checked yet",
      errors > 0 ? colours().error : colours().dim);
}

void draw_face_set(Ui& ui) {
  const std::vector<FaceSet>& sets = ui.tree().face_sets();
  if (status_button("Face set", "Face set: " + ui.sprites().face_set, colours().dim)) {
    const auto current = std::ranges::find(sets, ui.sprites().face_set, &FaceSet::name);
    ui.sprites().face_set =
        (current == sets.end() || current + 1 == sets.end() ? sets.front() : current[1]).name;
  }
  tooltip("Click for the next face set");
}

}  // namespace

bool draw_status_bar(Editor& editor) {
  Ui& ui = editor.workbench()->ui();
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding,
                       (ImGui::GetWindowHeight() - ImGui::GetFontSize()) / 2);
  draw_folders(ui);
  ImGui::SameLine();
  if (ui.maps_loading) draw_maps_progress(*ui.maps_loading);
  const bool clicked = !ui.maps_loading && draw_problem_count(ui.problems());
  ImGui::SameLine();
  const std::string activity = ui.activity ? fmt::format("{} {:.0f}%  {}", ui.activity->name,
                                                         ui.activity->fraction * 100, icon::kClose)
                                           : "";
  const std::string zoom = fmt::format("{}%", editor.settings().zoom_percent);
  const float right =
      text_width(activity + "Face set: " + ui.sprites().face_set + zoom, Font::caption) + px(52);
  label(ui.status, colours().text, Font::caption,
        std::max(ImGui::GetContentRegionAvail().x - right - px(8), 1.0F));
  ImGui::SameLine();
  ui.cancel_activity = status_button("Cancel the work", activity, colours().accent) && ui.activity;
  tooltip(ui.activity ? "Click to cancel" : "");
  ImGui::SameLine();
  draw_face_set(ui);
  ImGui::SameLine();
  if (status_button("Zoom", zoom, colours().dim))
    editor.change_settings([](Settings& settings) { settings.zoom_percent = 100; });
  tooltip("Ctrl+= and Ctrl+- zoom; click for the actual size");
  ImGui::PopStyleVar();
  return clicked;
}

}  // namespace arcsmith
