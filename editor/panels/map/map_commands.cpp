#include "editor/panels/map/map_commands.hpp"

#include <fmt/core.h>

#include <string>
#include <utility>
#include <vector>

#include "editor/panels/map/map_marks.hpp"
#include "edits/maps/connect_objects.hpp"
#include "edits/maps/edit_map.hpp"
#include "edits/maps/tile_draft.hpp"
#include "report/records/map_words.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

void paint_with_brush(const MapFrame& frame, std::span<const MapTile> tiles) {
  const MapTools& tools = frame.ui.map_tools;
  const Snapshot& tree = frame.ui.tree();
  if (tools.brush.empty())
    return frame.ui.refuse("Choose what to paint with: click an archetype in the Browser.");
  frame.ui.submit(tools.brush_lines.empty()
                      ? place_archetype(tree, frame.scene.map(), tiles, tools.brush)
                      : place_copies(tree, frame.scene.map(), tiles, tools.brush_lines));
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
  const int chosen = frame.selection.object();
  Record other;
  for (const int index : frame.scene.stacks().at(tile)) {
    const int head = frame.scene.head_of(index);
    const Record object = frame.scene.object(head).record;
    if (head != chosen && can_be_connected(frame.ui.tree(), object)) other = object;
  }
  if (!other || chosen == kNoRecord)
    return frame.ui.refuse("Nothing on that tile sends or takes a signal.");
  frame.ui.submit(connect_objects(frame.ui.tree(), frame.scene.object(chosen).record, other));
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
