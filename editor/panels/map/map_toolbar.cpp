#include "editor/panels/map/map_toolbar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "editor/panels/map/map_dialogs.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "edits/maps/join_walls.hpp"

namespace arcsmith {

namespace {

struct MapToolButton {
  MapTool tool;
  const char* icon;
  const char* name;
  ImGuiKey key;
  const char* help;
};

constexpr std::array<MapToolButton, 7> kMapToolButtons = {{
    {MapTool::select, icon::kSelect, "Select", ImGuiKey_S,
     "Click a tile, or drag over an area. Drag what is chosen to move it."},
    {MapTool::brush, icon::kBrush, "Brush", ImGuiKey_B,
     "Paints the tiles that you drag over. A right click takes the brush from the map."},
    {MapTool::rectangle, icon::kRectangle, "Rectangle", ImGuiKey_R, "Paints an area."},
    {MapTool::outline, icon::kOutline, "Outline", ImGuiKey_O, "Paints the edge of an area."},
    {MapTool::fill, icon::kFill, "Fill", ImGuiKey_F,
     "Paints the connected area that looks like the tile you click."},
    {MapTool::erase, icon::kErase, "Erase", ImGuiKey_E, "Removes what it is dragged over."},
    {MapTool::pick, icon::kPick, "Pick", ImGuiKey_I, "Takes an object of the map as the brush."},
}};

struct MapSwitch {
  bool MapTools::*is_on;
  const char* icon;
  const char* name;
  const char* help;
};

constexpr std::array<MapSwitch, 7> kMapSwitches = {{
    {&MapTools::shows_grid, icon::kTileGrid, "Show the grid", ""},
    {&MapTools::shows_unseen, icon::kVisible, "Show invisible objects",
     "Also shows objects that lie under a floor."},
    {&MapTools::shows_obstacles, icon::kBlock, "Show what blocks",
     "A red tile stops walking, and a yellow dot stops sight."},
    {&MapTools::shows_exits, icon::kExit, "Show exits",
     "Shows where each exit leads, and the entry point."},
    {&MapTools::shows_connections, icon::kConnect, "Show connections",
     "An arrow goes from each lever or button to what it works."},
    {&MapTools::shows_problems, icon::kWarning, "Show problems", ""},
    {&MapTools::plays_animations, icon::kPlay, "Play animations", ""},
}};

bool lit_icon_button(const char* icon, const char* name, bool is_lit, std::string_view help) {
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 max = min + ImVec2(ImGui::GetFrameHeight(), ImGui::GetFrameHeight());
  if (is_lit)
    canvas().AddRectFilled(min + px(1, 1), max - px(1, 1), faded(colours().accent, 0.3F), px(4));
  return icon_button(icon, name, true, help);
}

void draw_eraser_choice(MapTools& tools, float width) {
  constexpr std::array kWhat = {"The top object", "All but floors", "Everything"};
  if (!begin_drop_down("##What to erase", kWhat.at(tools.erasing), width)) return;
  for (int what = 0; what < std::ssize(kWhat); ++what) {
    if (choice_row(kWhat.at(what), what == tools.erasing)) tools.erasing = what;
  }
  ImGui::EndCombo();
}

// While walls are joined, one piece stands for its whole family.
std::vector<SearchList::Choice> brush_choices(const MapFrame& frame) {
  std::vector<SearchList::Choice> choices;
  for (const CatalogRow& row : frame.ui.catalog(Kind::archetype)) {
    const std::string_view family = wall_family_of(frame.ui.tree(), row.name);
    const bool joins = frame.joins_walls && !family.empty();
    if (!joins || row.name == lone_piece_of(family))
      choices.push_back({std::string(row.name), Kind::archetype, joins ? "joins up" : ""});
  }
  return choices;
}

}  // namespace

void MapToolbar::draw_brush(const MapFrame& frame, float width) {
  Ui& ui = frame.ui;
  MapTools& tools = ui.map_tools;
  if (tools.tool == MapTool::erase) return draw_eraser_choice(tools, width);
  const bool clicked =
      record_button(ui, "##Paint with", Kind::archetype, tools.brush, "Paint with...", width);
  if (!tools.brush_lines.empty())
    canvas().AddCircleFilled(ImGui::GetItemRectMin() + px(28, 6), px(3), colours().accent);
  const std::optional<KindAndName> dropped = dropped_record({Kind::archetype});
  const auto picked = picker_.among(ui, clicked, "Search", [&] { return brush_choices(frame); });
  if (!dropped && !picked) return;
  tools.take_brush(dropped ? dropped->name : picked->name);
  if (!tools.paints()) tools.tool = MapTool::brush;
}

void MapToolbar::draw(const MapFrame& frame, MapGestures& gestures) {
  MapTools& tools = frame.ui.map_tools;
  const bool takes_keys = !ImGui::IsAnyItemActive() && !ImGui::GetIO().WantTextInput &&
                          (ImGui::IsWindowFocused() || ImGui::IsWindowHovered());
  for (const MapToolButton& each : kMapToolButtons) {
    if (lit_icon_button(each.icon, each.name, tools.tool == each.tool,
                        fmt::format("{}\n{}", each.help, keys_text(each.key))) ||
        (takes_keys && ImGui::IsKeyChordPressed(each.key))) {
      tools.tool = each.tool;
      gestures.stop();
    }
    ImGui::SameLine(0, 0);
  }
  if (icon_button(icon::kPaste, "Paste", true, "Ctrl+V")) gestures.begin_pasting(frame.ui);
  same_line_if_fits(px(104));
  draw_brush(frame, std::min(px(168), ImGui::GetContentRegionAvail().x));
  same_line_if_fits(check_box_width("Join walls"));
  toggle_box("Join walls", frame.joins_walls);
  tooltip(
      "Painting and erasing choose the piece of a wall or a road that fits its neighbours.\nTurn "
      "this off to place one piece exactly.");
  if (takes_keys && ImGui::IsKeyChordPressed(ImGuiKey_Equal))
    frame.camera.zoom(1, frame.camera.box().GetCenter());
  if (takes_keys && ImGui::IsKeyChordPressed(ImGuiKey_Minus))
    frame.camera.zoom(-1, frame.camera.box().GetCenter());

  const float width = ImGui::GetFrameHeight() * (kMapSwitches.size() + 1) + px(6);
  if (ImGui::GetItemRectMax().x + width + px(12) <
      ImGui::GetWindowPos().x + ImGui::GetWindowWidth())
    same_line_at_right(width);
  for (const MapSwitch& each : kMapSwitches) {
    if (lit_icon_button(each.icon, each.name, tools.*each.is_on, each.help))
      tools.*each.is_on = !(tools.*each.is_on);
    ImGui::SameLine(0, &each == &kMapSwitches.back() ? px(6) : 0);
  }
  const bool is_tiled = std::ranges::count(frame.scene.map().map_header().has_neighbour, true) > 0;
  if (icon_button(icon::kWorld, "Show the world around it", is_tiled,
                  "Shows all maps that are joined to this one edge to edge."))
    open_world_around(frame.ui, frame.scene.map());
}

}  // namespace arcsmith
