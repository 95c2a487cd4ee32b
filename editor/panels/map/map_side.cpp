#include "editor/panels/map/map_side.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "editor/panels/map/map_commands.hpp"
#include "editor/panels/map/map_dialogs.hpp"
#include "editor/panels/map/stack_list.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "edits/maps/connect_objects.hpp"
#include "edits/maps/link_exit.hpp"
#include "game/loot/map_case.hpp"
#include "report/records/map_words.hpp"
#include "report/words/figures.hpp"
#include "world/maps/address.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {

namespace {

// Those of that archetype which are written with that place.
std::vector<int> namesakes_on_tile(const File& map, Record like) {
  const auto place_of_object = [](const File& file, const Object& object) {
    return file.bounds_of(object).least;
  };
  std::vector<int> found;
  const std::vector<Object>& objects = map.parsed().objects;
  const std::string_view name = like.object_name();
  const auto place = place_of_object(*like.file, like.object());
  for (int index = 0; index <= last_index(objects); ++index) {
    const Object& object = objects[index];
    if (object.role == Role::map_object && map.text(object.name) == name &&
        place_of_object(map, object) == place)
      found.push_back(index);
  }
  return found;
}

void draw_area_page(const MapFrame& frame, MapGestures& gestures) {
  const TileArea area = *frame.selection.area();
  gap(8);
  paragraph(fmt::format("{} tiles, from {}, {} to {}, {}.", size_in_words(area), area.least.x,
                        area.least.y, area.most.x, area.most.y));
  dim_note("Drag the area to move all that is on it.");
  gap(8);
  const bool cuts = button(with_icon(icon::kCut, "Cut"));
  ImGui::SameLine();
  if (button(with_icon(icon::kCopy, "Copy")) || cuts) copy_selection(frame);
  ImGui::SameLine();
  if (button(with_icon(icon::kDelete, "Delete")) || cuts) delete_selection(frame);
  if (cuts) gestures.begin_pasting(frame.ui);
}

void draw_exit_line(const MapFrame& frame, int head) {
  const Record object = frame.scene.object(head).record;
  if (!can_be_linked(frame.ui.tree(), object)) return;
  const std::optional<MapScene::Exit> exit = frame.scene.exit_at(head);
  const bool is_exit = is_exit_type(frame.scene.object(head).values->number("type"));
  if (exit) {
    paragraph(fmt::format("It leads to {}.", destination_in_words(exit->exit, exit->arrival)),
              exit->is_closed() ? colours().error : 0, Font::caption);
  } else if (is_exit) {
    dim_note("It names no map to lead to.");
  }
  if (button(with_icon(icon::kExit, "Set where it leads..."))) begin_linking(frame.ui, object);
  if (!exit || exit->arrival.spot.map == nullptr) return;
  ImGui::SameLine();
  if (button(with_icon(icon::kJump, "Follow"))) follow_exit(frame.ui, *exit);
}

void draw_connection_line(const MapFrame& frame, MapGestures& gestures, Record object) {
  if (!can_be_connected(frame.ui.tree(), object)) return;
  if (button(with_icon(icon::kConnect, "Connect to..."))) gestures.begin_connecting();
  tooltip("Then click the other object on the map.");
  const std::optional<int64_t> group = group_of_object(object);
  const auto& groups = frame.scene.connections().groups;
  const auto members = group ? groups.find(*group) : groups.end();
  ImGui::SameLine();
  dim_caption(members == groups.end()
                  ? "It is in no group."
                  : fmt::format("Group {}, with {}.", *group,
                                counted(std::ssize(members->second) - 1, "other")));
}

}  // namespace

Record MapSide::saved_member(const MapFrame& frame) {
  const SnapshotPtr& on_disk = frame.ui.workspace().saved();
  const Record member = frame.selection.member(frame.scene);
  const FilePtr saved = on_disk->file(frame.scene.map().origin());
  if (!saved) return {};
  if (!saved_ || &saved_->whole() != saved.get())
    saved_ = saved.get() == &frame.scene.map().whole() ? frame.scene.stacks().excerpt()
                                                       : saved->all_objects();
  return saved_member_.get(frame.ui.snapshot(), {on_disk, member}, [&] {
    const Record head = outermost_object(member);
    const std::vector<int> now = namesakes_on_tile(*head.file, head);
    const std::vector<int> before = namesakes_on_tile(*saved_, head);
    if (now.size() != before.size()) return Record();
    const Record saved_head{saved_.get(), before[std::ranges::find(now, head.index) - now.begin()]};
    return same_member_in(head, member, saved_head);
  });
}

void MapSide::draw_object(const MapFrame& frame, int pointed_line) {
  MapSelection& selection = frame.selection;
  if (std::exchange(inspected_revision_, selection.revision()) != selection.revision())
    inspector_ = {};
  const FilePtr before = std::exchange(inspected_, frame.scene.stacks().excerpt());
  const Record member = selection.member(frame.scene);
  const Record head = outermost_object(member);
  FormSubject subject{{member}, {}, pointed_line};
  if (const Record saved = saved_member(frame)) subject.saved = {saved};
  const IdScope id(selection.revision());
  Record next;
  if (member != head) {
    next = member.with(member.object().owner);
    const bool goes_back = icon_button(icon::kBack, "Back to what holds it");
    ImGui::SameLine();
    label(fmt::format("{}, held by {}", member.object_name(), next.object_name()));
    if (!goes_back) next = {};
  }
  if (const Record item = inspector_.draw(frame.ui, subject)) next = item;
  if (next)
    selection.choose_object(frame.scene, *selection.tile(), selection.object(),
                            next.index - head.index);
}

void MapSide::draw_fight_line(const MapFrame& frame) {
  const auto& object = frame.scene.object(frame.selection.object());
  if (!object.values->flag("monster")) return;
  const std::string& address = address_.get(frame.ui.snapshot(), frame.selection.revision(), [&] {
    return address_of(frame.ui.tree(), object.record);
  });
  fight_.draw(frame.ui, address, *object.values);
}

void MapSide::draw_drops(const MapFrame& frame) {
  const int object = frame.selection.object();
  const Record member = object != kNoRecord ? frame.scene.object(object).record : Record();
  const bool is_of_map = !member || yield_of(Glance(frame.ui.tree(), member)) == Yield::nothing;
  const LootCase& loot = loot_.get(frame.ui.snapshot(), frame.selection.revision(), [&] {
    return is_of_map ? map_case(frame.ui.tree(), frame.scene.map())
                     : placed_case(frame.ui.tree(), member);
  });
  drops_.draw_in_map(frame.ui, is_of_map ? "The whole map" : member.object_name(), loot);
}

void MapSide::draw(const MapFrame& frame, MapGestures& gestures, int pointed_line) {
  const MapSelection& selection = frame.selection;
  const bool has_moved = std::exchange(area_, selection.area()) != selection.area();
  if ((std::exchange(revision_, selection.revision()) != selection.revision() || has_moved) &&
      area_ && page_ == Page::map)
    page_ = Page::tile;
  const std::optional<MapTile> tile = selection.tile();
  const std::string first = tile ? fmt::format("Tile {}, {}###Tile", tile->x, tile->y)
                                 : std::string(area_ ? "Area###Tile" : "Tile###Tile");
  choose_segment({first.c_str(), "Drops", "Header"}, page_);
  if (page_ == Page::map) return header_.draw(frame, pointed_line);
  if (page_ == Page::drops) return draw_drops(frame);
  if (!area_) return (void)empty_view("Click a tile to see what lies on it, or drag over an area.");
  if (!tile) return draw_area_page(frame, gestures);
  draw_stack_list(frame, *tile);
  if (selection.object() == kNoRecord) return;
  draw_exit_line(frame, selection.object());
  draw_connection_line(frame, gestures, frame.scene.object(selection.object()).record);
  draw_fight_line(frame);
  horizontal_rule();
  gap(6);
  draw_object(frame, pointed_line);
}

}  // namespace arcsmith
