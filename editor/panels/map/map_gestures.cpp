#include "editor/panels/map/map_gestures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <span>
#include <utility>

#include "editor/panels/map/map_commands.hpp"
#include "editor/panels/map/map_marks.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "edits/maps/edit_map.hpp"
#include "edits/maps/tile_draft.hpp"

namespace arcsmith {

namespace {

constexpr const char* kCanvasMenu = "map menu";
constexpr ImU32 kGhostTint = IM_COL32(255, 255, 255, 190);

MapTile moved_by(MapTile tile, MapTile by) { return {tile.x + by.x, tile.y + by.y}; }
MapTile step_between(MapTile from, MapTile to) { return {to.x - from.x, to.y - from.y}; }
TileArea moved_by(TileArea area, MapTile by) {
  return {moved_by(area.least, by), moved_by(area.most, by)};
}

MapTile nearest_in(TileArea area, MapTile tile) {
  return {std::clamp(tile.x, area.least.x, area.most.x),
          std::clamp(tile.y, area.least.y, area.most.y)};
}

// Those of the pieces that are in view, counted from the view's corner.
std::string lines_of_wall_in(TileArea view, const std::vector<JoinedPiece>& pieces) {
  std::string lines;
  for (const auto& [tile, archetype] : pieces) {
    if (view.contains(tile))
      lines += fmt::format("arch {}\nx {}\ny {}\nend\n", archetype, tile.x - view.least.x,
                           tile.y - view.least.y);
  }
  return lines;
}

// A floor is not moved alone, so that a drag from it can choose an area.
bool grabs_selection(const MapFrame& frame, MapTile tile) {
  const int object = frame.selection.object();
  if (object == kNoRecord)
    return frame.selection.area() && !frame.selection.tile() &&
           frame.selection.area()->contains(tile);
  return frame.scene.area_of(object).contains(tile) &&
         !is_ground(frame.ui.tree(), frame.scene.object(object).record);
}

void follow_walking_keys(const MapFrame& frame) {
  constexpr std::array<std::pair<ImGuiKey, MapTile>, 4> kSteps = {{{ImGuiKey_LeftArrow, {-1, 0}},
                                                                   {ImGuiKey_RightArrow, {1, 0}},
                                                                   {ImGuiKey_UpArrow, {0, -1}},
                                                                   {ImGuiKey_DownArrow, {0, 1}}}};
  const std::optional<TileArea>& area = frame.selection.area();
  for (const auto& [key, by] : kSteps) {
    if (!ImGui::Shortcut(key, ImGuiInputFlags_Repeat)) continue;
    const MapTile next =
        nearest_in(frame.scene.area(), area ? moved_by(area->least, by)
                                            : frame.camera.tile_at(frame.camera.box().GetCenter()));
    frame.selection.choose_area(frame.scene, {next, next});
    frame.camera.bring_into_view(next);
  }
  const std::optional<MapTile> tile = frame.selection.tile();
  if (tile && ImGui::Shortcut(ImGuiKey_Enter)) {
    if (!frame.ui.map_tools.paints()) return go_beyond(frame, *tile);
    paint_with_brush(frame, {&*tile, 1});
  }
}

}  // namespace

void MapGestures::begin_pasting(Ui& ui) {
  const char* text = ImGui::GetClipboardText();
  carried_ = text != nullptr ? text : "";
  const Result<TileArea> area = area_of_copy(carried_);
  if (!area) return ui.submit(area.error());
  carried_area_ = *area;
  doing_ = Doing::pasting;
}

void MapGestures::press(const MapFrame& frame, MapTile tile) {
  const Doing was = std::exchange(doing_, Doing::nothing);
  const MapTool tool = frame.ui.map_tools.tool;
  if (was == Doing::connecting) return connect_selection_to(frame, tile);
  if (was == Doing::pasting) {
    frame.ui.submit(paste_objects(frame.ui.tree(), frame.scene.map(), carried_, tile));
    frame.ui.map_tools.tool = MapTool::select;
    return frame.selection.expect(moved_by(carried_area_, tile));
  }
  const bool is_on = frame.scene.area().contains(tile);
  if ((tool == MapTool::select || !is_on) && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
    return go_beyond(frame, tile);
  if (tool == MapTool::pick) return pick_brush_at(frame, tile);
  start_ = last_ = tile;
  stroke_.clear();
  doing_ =
      tool == MapTool::select && grabs_selection(frame, tile) ? Doing::moving : Doing::using_tool;
  if (doing_ != Doing::moving) return;
  const int object = frame.selection.object();
  const MapTile head = object != kNoRecord ? frame.scene.object(object).tile : MapTile();
  carried_area_ = object != kNoRecord ? TileArea{head, head} : *frame.selection.area();
  carried_ =
      copy_objects(frame.ui.tree(), frame.selection.objects(frame.scene), carried_area_.least);
}

void MapGestures::drag(const MapFrame& frame) {
  if (!ImGui::IsMousePosValid()) return;
  const ImRect& box = frame.camera.box();
  const ImVec2 inside = ImClamp(ImGui::GetMousePos(), box.Min, box.Max - ImVec2(1, 1));
  // Past the edge of the view, the map comes along.
  frame.camera.pan((inside - ImGui::GetMousePos()) * std::min(ImGui::GetIO().DeltaTime, 0.05F) * 8);
  const MapTile tile = frame.camera.tile_at(inside);
  // A quick pointer skips tiles.
  const MapTile way = step_between(last_, tile);
  const int64_t steps = std::max({std::abs(way.x), std::abs(way.y), int64_t{1}});
  for (int64_t step = 0; step <= steps; ++step) {
    const MapTile passed = moved_by(last_, {way.x * step / steps, way.y * step / steps});
    if (frame.scene.area().contains(passed)) stroke_.insert(passed);
  }
  last_ = tile;
}

TileArea MapGestures::dragged_area(const MapScene& scene) const {
  return TileArea::between(nearest_in(scene.area(), start_), nearest_in(scene.area(), last_));
}

std::vector<MapTile> MapGestures::tiles_of_tool(const MapFrame& frame) const {
  const MapTool tool = frame.ui.map_tools.tool;
  if (tool == MapTool::brush || tool == MapTool::erase) return {stroke_.begin(), stroke_.end()};
  if (stroke_.empty()) return {};
  if (tool == MapTool::fill) return {nearest_in(frame.scene.area(), last_)};
  const TileArea area = dragged_area(frame.scene);
  const TileArea inner{moved_by(area.least, {1, 1}), moved_by(area.most, {-1, -1})};
  std::vector<MapTile> tiles = tiles_in(frame.scene.map(), area);
  if (tool == MapTool::outline)
    std::erase_if(tiles, [&](MapTile each) { return inner.contains(each); });
  return tiles;
}

void MapGestures::finish_move(const MapFrame& frame) const {
  const MapTile by = step_between(start_, last_);
  const std::vector<Record> objects = frame.selection.objects(frame.scene);
  if (by == MapTile() || objects.empty()) {
    if (frame.selection.tile() != start_)
      frame.selection.choose_area(frame.scene, {start_, start_});
    return;
  }
  frame.ui.submit(move_objects(frame.ui.tree(), objects, by));
  frame.selection.expect(moved_by(carried_area_, by), std::string(objects.front().object_name()));
}

void MapGestures::release(const MapFrame& frame) {
  if (std::exchange(doing_, Doing::nothing) == Doing::moving) return finish_move(frame);
  const MapTools& tools = frame.ui.map_tools;
  if (tools.tool == MapTool::select) {
    if (stroke_.empty()) return frame.selection.clear();
    return frame.selection.choose_area(frame.scene, dragged_area(frame.scene));
  }
  std::vector<MapTile> tiles = tiles_of_tool(frame);
  if (tiles.empty()) return;
  if (tools.tool == MapTool::erase) {
    return submit_removal(frame, erase_tiles(frame.ui.tree(), frame.scene.map(), tiles,
                                             static_cast<Erasing>(tools.erasing)));
  }
  if (tools.tool == MapTool::fill)
    tiles = tiles_to_fill(frame.ui.tree(), frame.scene.map(), tiles.front(), tools.brush);
  paint_with_brush(frame, tiles);
}

void MapGestures::right_click(const MapFrame& frame, MapTile tile) {
  if (std::exchange(doing_, Doing::nothing) != Doing::nothing || !frame.scene.area().contains(tile))
    return;
  if (frame.ui.map_tools.paints()) return pick_brush_at(frame, tile);
  if (!frame.selection.area() || !frame.selection.area()->contains(tile))
    frame.selection.choose_area(frame.scene, {tile, tile});
  ImGui::OpenPopup(kCanvasMenu);
}

void MapGestures::follow_editing_keys(const MapFrame& frame) {
  if (ImGui::Shortcut(ctrl(ImGuiKey_X))) cut_selection(frame);
  if (ImGui::Shortcut(ctrl(ImGuiKey_C))) copy_selection(frame);
  if (ImGui::Shortcut(ImGuiKey_Delete)) delete_selection(frame);
  if (ImGui::Shortcut(ctrl(ImGuiKey_V))) begin_pasting(frame.ui);
  if (ImGui::Shortcut(ctrl(ImGuiKey_A)))
    frame.selection.choose_area(frame.scene, frame.scene.area());
  follow_walking_keys(frame);
}

void MapGestures::follow(const MapFrame& frame) {
  const std::optional<MapTile> tile = frame.camera.hovered();
  const bool is_pressed = ImGui::IsItemClicked() && !ImGui::IsKeyDown(ImGuiKey_Space);
  if (const auto dropped = dropped_record({Kind::archetype}); dropped && tile) {
    frame.ui.map_tools.take_brush(dropped->name);
    paint_with_brush(frame, {&*tile, 1});
    ImGui::SetWindowFocus();
  }
  if (ImGui::IsWindowFocused() && !ImGui::IsAnyItemActive()) follow_editing_keys(frame);
  if (ImGui::IsKeyPressed(ImGuiKey_Escape, false)) stop();
  if (tile && is_pressed) press(frame, *tile);
  if (tile && frame.camera.is_clicked(ImGuiMouseButton_Right)) right_click(frame, *tile);
  if (doing_ != Doing::using_tool && doing_ != Doing::moving) return;
  drag(frame);
  if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) return release(frame);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) stop();
}

void MapGestures::draw_menu(const MapFrame& frame) {
  if (!ImGui::BeginPopup(kCanvasMenu)) return;
  const std::optional<MapTile> tile = frame.selection.tile();
  const auto exit = tile ? frame.scene.exit_on(*tile) : std::nullopt;
  if (exit && choice_row("Follow the exit", false, "Double click")) follow_exit(frame.ui, *exit);
  if (const int object = frame.selection.object(); object != kNoRecord) {
    if (choice_row("Paint with this", false)) pick_brush_from(frame, object);
    if (choice_row("Open its archetype", false))
      open_definition(frame.ui, Kind::archetype, frame.scene.object(object).record.object_name());
    ImGui::Separator();
  }
  if (choice_row("Cut", false, "Ctrl+X")) cut_selection(frame);
  if (choice_row("Copy", false, "Ctrl+C")) copy_selection(frame);
  if (choice_row("Paste", false, "Ctrl+V")) begin_pasting(frame.ui);
  if (choice_row("Delete", false, "Delete")) delete_selection(frame);
  if (tile) ImGui::Separator();
  if (tile && choice_row("Make this the entry point", false)) set_entry_point(frame, *tile);
  ImGui::EndPopup();
}

std::string_view MapGestures::hint(const MapFrame& frame) const {
  if (doing_ == Doing::connecting) return "Click the other object. Escape cancels.";
  if (doing_ == Doing::pasting) return "Click where to paste. Escape cancels.";
  const MapTools& tools = frame.ui.map_tools;
  if (tools.paints() && tools.brush.empty())
    return "Click an archetype in the Browser to paint with.";
  return "";
}

const MapDrawing& MapGestures::ghost_of(const MapFrame& frame, const std::string& lines) {
  return ghost_.get(frame.ui.snapshot(), lines, [&] {
    const auto map = std::make_shared<const File>(frame.scene.map().origin(), Format::map,
                                                  "arch map\nend\n" + lines);
    MapDrawing drawing = drawing_of(frame.ui.tree(), MapStacks(frame.ui.tree(), *map));
    if (drawing.sprites.empty()) drawing.sprites = drawing.unseen;
    return drawing;
  });
}

void MapGestures::paint_brush(const MapFrame& frame, SpriteSheet& sheet,
                              const std::vector<MapTile>& tiles) {
  const MapTools& tools = frame.ui.map_tools;
  const TileArea view = frame.camera.in_view();
  const std::string& lines =
      brush_lines_.get(frame.ui.snapshot(), {tools.brush, tools.brush_lines}, [&] {
        const Result<std::string> known = lines_of_brush(frame.ui);
        return known ? *known : "";
      });
  if (frame.joins_walls && !wall_family_of(frame.ui.tree(), tools.brush).empty()) {
    const std::vector<JoinedPiece>& pieces = pieces_.get(frame.ui.snapshot(), {lines, tiles}, [&] {
      return joined_pieces(frame.ui.tree(), frame.scene.map(), tiles, lines);
    });
    const TileArea shown{nearest_in(frame.scene.area(), view.least), view.most};
    const MapDrawing& wall = ghost_of(frame, lines_of_wall_in(shown, pieces));
    return sheet.paint(frame.camera, wall, wall.sprites, {shown.least, kGhostTint});
  }
  const MapDrawing& ghost = ghost_of(frame, lines);
  for (const MapTile tile : tiles) {
    if (view.contains(tile)) sheet.paint(frame.camera, ghost, ghost.sprites, {tile, kGhostTint});
  }
}

void MapGestures::paint_tool(const MapFrame& frame, SpriteSheet& sheet) {
  const MapTools& tools = frame.ui.map_tools;
  const std::optional<MapTile> hovered = frame.camera.hovered();
  const bool is_dragging = doing_ == Doing::using_tool;
  const bool spans = tools.tool == MapTool::select || tools.tool == MapTool::rectangle ||
                     tools.tool == MapTool::outline;
  std::vector<MapTile> tiles;
  if (is_dragging && tools.tool != MapTool::select) tiles = tiles_of_tool(frame);
  if (!is_dragging && hovered && frame.scene.area().contains(*hovered)) tiles = {*hovered};
  if (tools.paints() && !ImGui::IsDragDropActive()) paint_brush(frame, sheet, tiles);
  const TileArea view = frame.camera.in_view();
  for (const MapTile tile : tiles) {
    if (!view.contains(tile)) continue;
    const ImRect box = frame.camera.box_of(tile);
    if (tools.tool == MapTool::erase)
      canvas().AddRectFilled(box.Min, box.Max, faded(kMarkRed, 0.5F));
    if (!is_dragging) canvas().AddRect(box.Min, box.Max, IM_COL32(255, 255, 255, 170), 0, 0, px(1));
  }
  if (!is_dragging || !spans || start_ == last_) return;
  const TileArea area = dragged_area(frame.scene);
  const ImRect box = frame.camera.box_of(area);
  paint_outline(box, kMarkBlue);
  paint_tag({box.GetCenter().x, box.Min.y}, size_in_words(area));
}

void MapGestures::paint(const MapFrame& frame, SpriteSheet& sheet) {
  const std::optional<MapTile> hovered = frame.camera.hovered();
  if (doing_ == Doing::nothing || doing_ == Doing::using_tool) return paint_tool(frame, sheet);
  if (doing_ == Doing::connecting) {
    if (!hovered || !frame.selection.tile()) return;
    canvas().AddLine(frame.camera.box_of(*frame.selection.tile()).GetCenter(),
                     frame.camera.box_of(*hovered).GetCenter(), kMarkYellow, px(2));
    return paint_outline(frame.camera.box_of(*hovered), kMarkYellow);
  }
  if (doing_ == Doing::pasting ? !hovered : start_ == last_) return;
  const TileArea area =
      moved_by(carried_area_, doing_ == Doing::pasting ? *hovered : step_between(start_, last_));
  const MapDrawing& ghost = ghost_of(frame, carried_);
  sheet.paint(frame.camera, ghost, ghost.sprites, {area.least, kGhostTint});
  paint_outline(frame.camera.box_of(area), kMarkBlue);
}

}  // namespace arcsmith
