#include "editor/panels/map/map_commands.hpp"

#include <fmt/core.h>

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "editor/panels/map/map_marks.hpp"
#include "edits/maps/connect_objects.hpp"
#include "edits/maps/edit_map.hpp"
#include "edits/maps/join_walls.hpp"
#include "edits/maps/tile_draft.hpp"
#include "report/records/map_words.hpp"
#include "report/words/figures.hpp"
#include "world/maps/locks.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {

Result<std::string> lines_of_brush(const Ui& ui) {
  const MapTools& tools = ui.map_tools;
  if (!tools.brush_lines.empty()) return tools.brush_lines;
  return lines_of_archetype(ui.tree(), tools.brush);
}

void submit_removal(const MapFrame& frame, Result<Change> removal) {
  if (frame.joins_walls)
    removal = with_walls_ended(frame.ui.tree(), frame.scene.map(), std::move(removal));
  frame.ui.submit(removal);
}

void paint_with_brush(const MapFrame& frame, std::span<const MapTile> tiles) {
  const MapTools& tools = frame.ui.map_tools;
  const Snapshot& tree = frame.ui.tree();
  if (tools.brush.empty())
    return frame.ui.refuse("Choose what to paint with: click an archetype in the Browser.");
  const Result<std::string> lines = lines_of_brush(frame.ui);
  if (!lines) return frame.ui.submit(lines.error());
  const auto place = frame.joins_walls ? place_joined : place_copies;
  frame.ui.submit(place(tree, frame.scene.map(), tiles, *lines));
  if (tiles.size() == 1) frame.selection.expect({tiles[0], tiles[0]}, tools.brush);
}

void pick_brush_from(const MapFrame& frame, int head) {
  MapTools& tools = frame.ui.map_tools;
  const PlacedObject& object = frame.scene.object(head);
  tools.take_brush(std::string(object.record.object_name()),
                   is_plain_copy(object.record)
                       ? ""
                       : copy_objects(frame.ui.tree(), {&object.record, 1}, object.tile));
  if (!tools.paints()) tools.tool = MapTool::brush;
}

void pick_brush_at(const MapFrame& frame, MapTile tile) {
  const std::span<const int> stack = frame.scene.stacks().at(tile);
  if (!stack.empty()) pick_brush_from(frame, frame.scene.head_of(stack.back()));
}

void connect_selection_to(const MapFrame& frame, MapTile tile) {
  const Snapshot& tree = frame.ui.tree();
  const Record chosen = frame.selection.member(frame.scene);
  if (!chosen) return;
  Record other;
  for (const int index : frame.scene.stacks().at(tile)) {
    const Record object = frame.scene.object(frame.scene.head_of(index)).record;
    if (const Record found = connectable_within(tree, chosen, object)) other = found;
  }
  if (other) return frame.ui.submit(connect_objects(tree, chosen, other));
  constexpr std::array kLacking = {
      "Nothing on that tile can be connected, as a lever or a gate can.",
      "There is no special key on that tile.", "There is no door or container on that tile."};
  frame.ui.refuse(kLacking.at(static_cast<size_t>(lock_part_of(tree, chosen))));
}

void set_entry_point(const MapFrame& frame, MapTile tile) {
  Change both(fmt::format("Set the entry point of {}", frame.scene.map().game_path()));
  for (const auto& [key, value] : {std::pair("enter_x", tile.x), std::pair("enter_y", tile.y)}) {
    const Result<Change> one =
        set_map_header(frame.ui.tree(), frame.scene.map(), key, std::to_string(value));
    if (!one) return frame.ui.submit(one);
    for (const Change::Edit& each : one->edits()) both.edit(*each.file, each.splices);
  }
  frame.ui.submit(both);
}

void go_beyond(const MapFrame& frame, MapTile tile) {
  if (frame.scene.area().contains(tile)) {
    if (const auto exit = frame.scene.exit_on(tile)) follow_exit(frame.ui, *exit);
  } else if (const auto spot = follow_tiling(frame.ui.tree(), frame.scene.map(), tile)) {
    frame.ui.open(place_on_map(*spot));
  }
}

void copy_selection(const MapFrame& frame) {
  const std::vector<Record> objects = frame.selection.objects(frame.scene);
  if (objects.empty()) return;
  const int object = frame.selection.object();
  const MapTile corner =
      object != kNoRecord ? frame.scene.object(object).tile : frame.selection.area()->least;
  frame.ui.copy(copy_objects(frame.ui.tree(), objects, corner), counted_size(objects, "object"));
}

void delete_selection(const MapFrame& frame) {
  const std::vector<Record> objects = frame.selection.objects(frame.scene);
  if (!objects.empty()) submit_removal(frame, remove_objects(objects));
}

void cut_selection(const MapFrame& frame) {
  copy_selection(frame);
  const std::vector<Record> objects = frame.selection.objects(frame.scene);
  if (!objects.empty()) frame.ui.submit(remove_objects(objects));
}

void follow_exit(Ui& ui, const MapScene::Exit& exit) {
  if (exit.arrival.spot.map != nullptr) return ui.open(place_on_map(exit.arrival.spot));
  const File* map = find_map(ui.tree(), exit.exit.path);
  if (map != nullptr) return ui.open(place_of_file(*map));
  ui.refuse(fmt::format("There is nothing to open: it leads to {}.",
                        destination_in_words(exit.exit, exit.arrival)));
}

}  // namespace arcsmith
