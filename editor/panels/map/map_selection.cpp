#include "editor/panels/map/map_selection.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include "world/objects/archetypes.hpp"

namespace arcsmith {

std::optional<MapTile> MapSelection::tile() const {
  return area_ && area_->least == area_->most ? std::optional(area_->least) : std::nullopt;
}

Record MapSelection::member(const MapScene& scene) const {
  if (object_ == kNoRecord) return {};
  const Record head = scene.object(object_).record;
  return member_ < count_members(head) ? head.with(head.index + member_) : head;
}

std::vector<Record> MapSelection::objects(const MapScene& scene) const {
  if (object_ != kNoRecord) return {scene.object(object_).record};
  return area_ ? objects_in(scene.map(), *area_) : std::vector<Record>();
}

void MapSelection::clear() {
  area_.reset();
  object_ = kNoRecord;
  member_ = 0;
  name_.clear();
  ++revision_;
}

void MapSelection::note_object(const MapScene& scene, int object) {
  object_ = object;
  name_ = scene.object(object).record.object_name();
  head_tile_ = scene.object(object).tile;
  objects_on_map_ = scene.stacks().objects().size();
}

void MapSelection::choose_area(const MapScene& scene, TileArea area) {
  find(scene, {area, "", INT16_MAX});
}

void MapSelection::choose_object(const MapScene& scene, MapTile tile, int object, int member) {
  if (scene.head_of(object) != object_ || member != member_) ++revision_;
  area_ = {tile, tile};
  member_ = member;
  note_object(scene, scene.head_of(object));
}

bool MapSelection::choose_text(const MapScene& scene, uint32_t offset) {
  const int object = scene.object_at(offset);
  if (object == kNoRecord) return false;
  const Record head = scene.object(object).record;
  int member = count_members(head) - 1;
  while (member > 0 && !head.with(head.index + member).object().whole().contains(offset)) --member;
  choose_object(scene, scene.object(object).tile, object, member);
  return true;
}

void MapSelection::expect(TileArea area, std::string name, int level) {
  expected_ = {area, std::move(name), level};
}

void MapSelection::find(const MapScene& scene, const Wanted& wanted) {
  const std::span<const int> stack = scene.stacks().at(wanted.area.least);
  if (wanted.area.least != wanted.area.most || stack.empty()) {
    clear();
    area_ = wanted.area;
    return;
  }
  const auto distance = [&](const int& index) {
    return std::pair(scene.object(scene.head_of(index)).record.object_name() != wanted.name,
                     std::abs(&index - stack.data() - wanted.level));
  };
  choose_object(scene, wanted.area.least, *std::ranges::min_element(stack, {}, distance));
}

void MapSelection::follow(const MapScene& scene, bool is_new) {
  const std::optional<Wanted> expected = std::exchange(expected_, std::nullopt);
  if (!is_new) return;
  if (expected) {
    clear();
    return find(scene, *expected);
  }
  if (!area_) return;
  const std::vector<PlacedObject>& all = scene.stacks().objects();
  const bool is_there =
      object_ != kNoRecord && object_ <= last_index(all) && all[object_].head == kNoRecord;
  // With as many objects as before, the edit may have changed its name, or else its place.
  const bool has_name = is_there && all[object_].record.object_name() == name_;
  const bool has_tile = is_there && all[object_].tile == head_tile_;
  if ((has_name && has_tile) || ((has_name || has_tile) && all.size() == objects_on_map_)) {
    if (!has_tile) area_ = {all[object_].tile, all[object_].tile};
    return note_object(scene, object_);
  }
  const Wanted again{*area_, name_, INT16_MAX};
  clear();
  find(scene, again);
}

}  // namespace arcsmith
