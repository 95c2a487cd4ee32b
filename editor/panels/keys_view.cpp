#include <algorithm>
#include <array>

#include "editor/context/view.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"

namespace arcsmith {
namespace {

struct PaneKey {
  std::string_view pane;
  std::string_view does;
  std::string_view keys;
};

// Keys that only one pane takes, and so are in no menu.
constexpr auto kPaneKeys = std::to_array<PaneKey>({
    {"Everywhere", "Move between controls", "Tab, arrows"},
    {"Everywhere", "Use the control", "Enter, Space"},
    {"Everywhere", "Open a menu", "Alt+F, E, V, T, H"},
    {"Everywhere", "Find a command", "Ctrl+P, >"},
    {"In a field", "Step a number", "Up, Down"},
    {"In a field", "Cancel the typing", "Escape"},
    {"In the text", "Complete", "Ctrl+Space"},
    {"In the text", "Take the completion", "Tab"},
    {"In the text", "Next, previous match", "F3, Shift+F3"},
    {"In the text", "Go to definition", "Ctrl+click"},
    {"In a list", "Move the entry", "Alt+Up, Down"},
    {"In a list", "Select several", "Shift+click"},
    {"In a list", "Cut, copy, paste", "Ctrl+X, C, V"},
    {"In the Browser", "Complete a key or value", "Tab"},
    {"In the Browser", "Open the search as a table", "Ctrl+Enter"},
    {"In the Browser", "Menu of the row", "Shift+F10"},
    {"On a frame", "Move the column", "Shift+Left, Right"},
    {"On a frame", "Move the frame", "Ctrl+Shift+Left, Right"},
    {"On a frame", "Duplicate, delete the column", "Ctrl+D, Delete"},
    {"On a part", "Move, remove it", "Shift+arrows, Delete"},
    {"In a table", "Change all selected", "*2, +5, =10"},
    {"In a table", "Select column, row", "Ctrl, Shift+Space"},
    {"In a table", "Fill down", "Ctrl+D"},
    {"In a table", "Copy, paste", "Ctrl+C, V"},
    {"In a table", "Copy with headings", "Ctrl+Shift+C"},
    {"In a table", "Column width", "Alt+Shift+Left, Right"},
});

struct KeyGroup {
  std::string_view title;
  std::vector<std::pair<std::string_view, std::string>> rows;
};

std::vector<KeyGroup> key_groups(const Ui& ui) {
  std::vector<KeyGroup> groups;
  const auto add = [&](std::string_view title, std::string_view does, std::string keys) {
    auto group = std::ranges::find(groups, title, &KeyGroup::title);
    if (group == groups.end()) group = groups.insert(group, {title});
    group->rows.emplace_back(does, std::move(keys));
  };
  for (const Action& action : ui.shortcuts()) add(action.menu, action.name, keys_text(action.keys));
  for (const PaneKey& key : kPaneKeys) add(key.pane, key.does, std::string(key.keys));
  return groups;
}

// It returns the height that it took.
float paint_key_group(const KeyGroup& group, ImVec2 min, float width) {
  const float row = px(24);
  paint_text(min, min + ImVec2(width, row), group.title, 0, Font::strong);
  float y = row;
  for (const auto& [does, keys] : group.rows) {
    const ImVec2 max = min + ImVec2(width, y + row);
    const float right = paint_text_right({min.x, min.y + y}, max, keys, colours().dim, Font::mono);
    paint_text({min.x, min.y + y}, {right - px(8), max.y}, does);
    y += row;
  }
  return y + px(16);
}

class KeysView final : public View {
 public:
  void draw(Ui& ui, Place&) override {
    const Pane pane("keys", {}, px(16, 10));
    label("Shortcuts", 0, Font::title);
    paragraph("F1 on a field of a form explains that field. Help > Manual has the rest.",
              colours().dim);
    gap(8);
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const float room = ImGui::GetContentRegionAvail().x + px(32);
    std::vector<float> heights(std::max<size_t>(static_cast<size_t>(room / px(330)), 1));
    const float column_width = room / static_cast<float>(heights.size());
    for (const KeyGroup& group : key_groups(ui)) {
      const auto shortest = std::ranges::min_element(heights);
      const ImVec2 at(column_width * static_cast<float>(shortest - heights.begin()), *shortest);
      *shortest += paint_key_group(group, origin + at, column_width - px(32));
    }
    ImGui::Dummy({1, std::ranges::max(heights)});
  }
};

}  // namespace

std::unique_ptr<View> make_keys_view() { return std::make_unique<KeysView>(); }

}  // namespace arcsmith
