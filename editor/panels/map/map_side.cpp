#include "editor/panels/map/map_side.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "base/text.hpp"
#include "editor/panels/map/map_commands.hpp"
#include "editor/panels/map/map_dialogs.hpp"
#include "editor/panels/map/stack_list.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "edits/dialogs/give_dialog.hpp"
#include "edits/maps/connect_objects.hpp"
#include "edits/maps/link_exit.hpp"
#include "game/loot/map_case.hpp"
#include "report/records/lock_report.hpp"
#include "report/records/map_words.hpp"
#include "report/words/figures.hpp"
#include "world/maps/address.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/object_roles.hpp"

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
  if (button(with_icon(icon::kCopy, "Copy"))) copy_selection(frame);
  ImGui::SameLine();
  if (button(with_icon(icon::kDelete, "Delete"))) delete_selection(frame);
  if (!cuts) return;
  cut_selection(frame);
  gestures.begin_pasting(frame.ui);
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
    dim_note("It leads nowhere yet.");
  }
  if (button(with_icon(icon::kExit, "Set where it leads..."))) begin_linking(frame.ui, object);
  if (!exit || exit->arrival.spot.map == nullptr) return;
  same_line_if_fits(button_width(with_icon(icon::kJump, "Follow")));
  if (button(with_icon(icon::kJump, "Follow"))) follow_exit(frame.ui, *exit);
}

// The unsaved first, and then those beside the map. Above them all is a new one.
std::vector<SearchList::Choice> dialog_choices(const Ui& ui, Record speaker) {
  std::vector<SearchList::Choice> choices{
      {.name = free_dialog_path(ui.tree(), speaker), .detail = "new"}};
  for (const NamedRecord& each : ui.tree().winners(Kind::dialog)) {
    const int distance = folder_of(each.name) == folder_of(speaker.file->game_path()) ? 2 : 3;
    choices.push_back(
        {.name = std::string(each.name),
         .tag = ui.workspace().is_unsaved(each.record.file->origin()) ? 1 : distance});
  }
  std::ranges::sort(choices, {}, [](const auto& each) { return std::tie(each.tag, each.name); });
  return choices;
}

void draw_connection_line(const MapFrame& frame, MapGestures& gestures, Record object) {
  if (!can_be_connected(frame.ui.tree(), object)) return;
  const std::optional<int64_t> group = group_of_object(object);
  const auto& groups = frame.scene.connections().groups;
  const auto members = group ? groups.find(*group) : groups.end();
  std::vector<Record> others;
  for (const ConnectedObject& each :
       members != groups.end() ? std::span(members->second) : std::span<const ConnectedObject>()) {
    if (each.object.object().opening.begin != object.object().opening.begin)
      others.push_back(each.object);
  }
  dim_note(others.empty()
               ? "It is not connected to anything."
               : fmt::format("It is connected to {}.", others_in_words(frame.ui.tree(), others)));
  if (button(with_icon(icon::kConnect, "Connect to..."))) gestures.begin_connecting();
  tooltip("Then click the other object on the map.");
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

void MapSide::draw_lock_line(const MapFrame& frame, MapGestures& gestures) {
  const Snapshot& tree = frame.ui.tree();
  const Record object = frame.selection.member(frame.scene);
  const LockPart part = lock_part_of(tree, object);
  if (part == LockPart::none) return;
  const bool is_key = part == LockPart::key;
  dim_note(lock_words_.get(frame.ui.snapshot(), frame.selection.revision(),
                           [&] { return lock_in_words(tree, lock_or_key_of(tree, object)); }));
  if (button(with_icon(icon::kLock, is_key ? "Choose its lock..." : "Choose its key...")))
    gestures.begin_connecting();
  tooltip(is_key ? "Then click a door or a container on the map."
                 : "Then click a special key on the map, or whatever holds one.");
}

void MapSide::draw_dialog_line(const MapFrame& frame) {
  Ui& ui = frame.ui;
  const auto& object = frame.scene.object(frame.selection.object());
  if (!can_speak(Glance(ui.tree(), object.record))) return;
  const Speaker& speaker = speaker_.get(ui.snapshot(), frame.selection.revision(),
                                        [&] { return speaker_of(ui.tree(), object.record); });
  const bool has_file = !speaker.dialogues.empty() && !speaker.dialogues.front().is_message();
  const std::string choose = with_icon(icon::kSay, has_file ? "Change..." : "Give it a dialog...");
  if (speaker.has_rules()) {
    if (button(with_icon(icon::kEdit, "Edit its dialog")))
      open_from_here(ui, {Place::kSpeech, address_of(ui.tree(), object.record),
                          speaker.dialogues.front().file->origin()});
    same_line_if_fits(button_width(choose));
  }
  const bool clicked = button(choose);
  const auto chosen = dialog_picker_.among(ui, clicked, "Search dialogs",
                                           [&] { return dialog_choices(ui, object.record); });
  tooltip("Choose the file of rules that it speaks from. Such a dialog can start and end quests.");
  if (!chosen) return;
  const Result<Change> change = give_dialog(ui.tree(), object.record, chosen->name);
  ui.submit(change);
  if (change && !change->created().empty())
    ui.open_created(place_of_file(*change->created().front()));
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
  draw_connection_line(frame, gestures, selection.member(frame.scene));
  draw_lock_line(frame, gestures);
  draw_fight_line(frame);
  draw_dialog_line(frame);
  horizontal_rule();
  gap(6);
  draw_object(frame, pointed_line);
}

}  // namespace arcsmith
