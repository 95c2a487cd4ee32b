#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/shell/editor.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

constexpr float kMenusWidth = 256;

void open_menu_by_key(const char* name) {
  const ImGuiKeyChord first_letter = ImGuiKey_A + (name[0] - 'A');
  const ImGuiKeyChord keys = ImGuiMod_Alt | first_letter;
  // ImGui::Shortcut would leave these keys to a text field.
  if (ImGui::GetTopMostPopupModal() == nullptr && ImGui::IsKeyChordPressed(keys)) {
    ImGui::SetKeyOwnersForKeyChord(keys, ImGui::GetID(name));
    ImGui::OpenPopup(name);
    ImGui::SetNavCursorVisible(true);
  }
}

void draw_menu(const char* name, const std::vector<Action>& actions) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(10, 10));
  if (ImGui::BeginMenu(name)) {
    for (const Action& action : actions) {
      if (action.menu != name) continue;
      if (action.starts_group) ImGui::Separator();
      if (ImGui::MenuItem(action.name, keys_text(action.keys).c_str(), action.checked,
                          action.enabled))
        action.run();
    }
    ImGui::EndMenu();
  }
  ImGui::PopStyleVar();
}

void draw_back_and_forward(Workbench& bench) {
  constexpr ImGuiMouseButton kMouseBack = 3;
  ImGui::SetCursorPos(px(kMenusWidth, 6));
  for (const bool back : {true, false}) {
    const int direction = back ? -1 : 1;
    const bool can_go = bench.documents().can_retrace(direction);
    const bool clicked = icon_button(back ? icon::kBack : icon::kJump, back ? "Back" : "Forward",
                                     can_go, back ? "Alt+Left" : "Alt+Right");
    if (can_go && (clicked || ImGui::IsMouseClicked(kMouseBack + (back ? 0 : 1))))
      bench.documents().retrace(bench.ui(), direction);
    ImGui::SameLine(0, 0);
  }
}

void draw_palette_button(Editor& editor) {
  const float least_left = px(kMenusWidth + 64);
  const float width = std::clamp(ImGui::GetWindowWidth() - least_left - px(232), px(40), px(360));
  ImGui::SetCursorPos({std::max((ImGui::GetWindowWidth() - width) / 2, least_left), px(6)});
  if (ImGui::Button("##Go to anything", {width, 0})) editor.open_palette();
  const auto [min, max] = item_box(8, 8);
  const std::string text = with_icon(icon::kSearch, "Go to anything");
  paint_text(min, max, text, colours().dim);
  if (text_width(text) + text_width("Ctrl+P", Font::caption) + px(8) <= max.x - min.x)
    paint_text_right(min, max, "Ctrl+P", colours().dim, Font::caption);
}

void draw_undo_and_save(Ui& ui) {
  const Workspace& workspace = ui.workspace();
  const bool unsaved = !workspace.unsaved().empty();
  const std::string save =
      with_icon(icon::kSave,
                unsaved ? "Save " + counted_size(workspace.unsaved(), "file") : "Saved") +
      "###Save";
  const auto step_text = [](const std::vector<Workspace::Step>& steps, const char* keys) {
    return steps.empty() ? keys : fmt::format("{}\n{}", steps.back().label, keys);
  };
  // Undo and Redo stay where they are as the Save button's text changes.
  const float save_width = std::max(button_width(save), px(132));
  float x =
      ImGui::GetWindowWidth() - px(12) - save_width - 2 * (ImGui::GetFrameHeight() + px(4)) - px(4);
  ImGui::SetCursorPos({x, px(6)});
  if (icon_button(icon::kUndo, "Undo", !workspace.done().empty(),
                  step_text(workspace.done(), "Ctrl+Z")))
    ui.travel(-1);
  x += ImGui::GetFrameHeight() + px(4);
  ImGui::SetCursorPos({x, px(6)});
  if (icon_button(icon::kRedo, "Redo", !workspace.undone().empty(),
                  step_text(workspace.undone(), "Ctrl+Shift+Z"))) {
    ui.travel(1);
  }
  ImGui::SetCursorPos({ImGui::GetWindowWidth() - px(12) - button_width(save), px(6)});
  if (accent_button(save, unsaved)) ui.request_save();
  tooltip("Ctrl+S");
}

bool status_button(const char* id, std::string_view text, ImU32 colour) {
  const bool clicked = list_row(id, false, ImGui::GetFrameHeight(),
                                std::min(text_width(text, Font::caption) + px(12), px(320)));
  paint_on_item(6, text, colour, Font::caption);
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
  canvas().AddRectFilled(min, min + px(160, 6), colours().control, px(3));
  canvas().AddRectFilled(min, min + px(6 + 154 * fraction, 6), colours().accent, px(3));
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

void draw_top_bar(Editor& editor) {
  const float height = px(40);
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, (height - ImGui::GetFontSize()) / 2);
  {
    const Pane menus("menus", {px(kMenusWidth), height}, px(8, 0), 0,
                     kNoScrolling | ImGuiWindowFlags_MenuBar);
    if (ImGui::BeginMenuBar()) {
      const std::vector<Action> actions = actions_of(editor);
      const auto names = {"File", "Edit", "View", "Tools", "Help"};
      for (const char* name : names) draw_menu(name, actions);
      // Afterwards, as a menu that replaces another within a frame does not get the keyboard.
      for (const char* name : names) open_menu_by_key(name);
      ImGui::EndMenuBar();
    }
  }
  ImGui::PopStyleVar();
  if (editor.workbench() != nullptr) {
    draw_back_and_forward(*editor.workbench());
    draw_palette_button(editor);
    draw_undo_and_save(editor.workbench()->ui());
  }
  ImGui::SetCursorScreenPos(origin + ImVec2(0, height));
}

bool draw_status_bar(Editor& editor) {
  Ui& ui = editor.workbench()->ui();
  ShellState& shell = editor.workbench()->shell();
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding,
                       (ImGui::GetWindowHeight() - ImGui::GetFontSize()) / 2);
  draw_folders(ui);
  ImGui::SameLine();
  if (shell.maps_loading) draw_maps_progress(*shell.maps_loading);
  const bool clicked = !shell.maps_loading && draw_problem_count(ui.problems());
  ImGui::SameLine();
  const std::string activity = shell.activity
                                   ? fmt::format("{} {:.0f}%  {}", shell.activity->name,
                                                 shell.activity->fraction * 100, icon::kClose)
                                   : "";
  const std::string zoom = fmt::format("{}%", editor.settings().zoom_percent);
  const float right =
      text_width(activity + "Face set: " + ui.sprites().face_set + zoom, Font::caption) + px(52);
  label(shell.status, colours().text, Font::caption,
        std::max(ImGui::GetContentRegionAvail().x - right - px(8), 1.0F));
  ImGui::SameLine();
  shell.cancel_activity =
      status_button("Cancel the work", activity, colours().accent) && shell.activity;
  tooltip(shell.activity ? "Click to cancel" : "");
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
