#include "world/maps/stacks.hpp"

#include <utility>

#include "world/objects/load_object.hpp"

namespace arcsmith {

namespace {

ObjectValues values_without_place(const Snapshot& tree, Record object) {
  ObjectValues values = load_without_inventory(tree, object);
  values.reset("x");
  values.reset("y");
  values.pairs().erase("elevation");
  return values;
}

}  // namespace

MapStacks::MapStacks(const Snapshot& tree, const File& map) {
  const ObjectsOnTiles placed = objects_on_tiles(tree, map);
  excerpt_ = placed.excerpt;
  int last_head = kNoRecord;
  for (const Record object : placed.objects) {
    const int head = is_written_as_part(object) ? last_head : kNoRecord;
    add({object, tile_of(tree, object), head, shared_values(tree, object)});
    if (head == kNoRecord) last_head = last_index(objects_);
  }
  // By x, then y, then upward.
  std::vector<int> written;
  for (const auto& [tile, stack] : stacks_)
    written.insert(written.end(), stack.begin(), stack.end());
  for (const int head : written) add_parts_of(tree, head);
  values_by_lines_.clear();
}

std::span<const int> MapStacks::at(MapTile tile) const {
  const auto found = stacks_.find(tile);
  return found == stacks_.end() ? std::span<const int>() : std::span(found->second);
}

std::shared_ptr<const ObjectValues> MapStacks::shared_values(const Snapshot& tree, Record object) {
  const File& file = *object.file;
  std::string lines(file.text(object.object().opening));
  for (const Line& line : object.object().lines) {
    if (!is_place_key(file.text(line.key))) lines += file.text(line.whole);
  }
  std::shared_ptr<const ObjectValues>& values = values_by_lines_[std::move(lines)];
  if (!values) values = std::make_shared<const ObjectValues>(values_without_place(tree, object));
  return values;
}

void MapStacks::add_parts_of(const Snapshot& tree, int head) {
  const PlacedObject whole = objects_[head];
  for (const Record record : added_parts(tree, Glance(tree, whole.record))) {
    const Glance part(tree, record);
    ObjectValues values = values_without_place(tree, record);
    for (const std::string_view key : {"name", "title"}) {
      if (whole.values->has(key)) values.set_text(key, whole.values->text(key));
    }
    add({record,
         {whole.tile.x + part.number("x"), whole.tile.y + part.number("y")},
         head,
         std::make_shared<const ObjectValues>(std::move(values))});
  }
}

void MapStacks::add(PlacedObject object) {
  constexpr int64_t kFlying = 6;
  std::vector<int>& stack = stacks_[object.tile];
  size_t place = object.head == kNoRecord ? stack.size() : 0;
  // A part goes just above the highest floor, of those that lie below anything that hovers.
  for (size_t level = place; level < stack.size(); ++level) {
    const ObjectValues& below = *objects_[stack[level]].values;
    if (below.flag("is_floor") || below.flag("overlay_floor")) {
      place = level + 1;
    } else if (below.flag("no_pick") && (below.number("move_type") & kFlying) != 0) {
      break;
    }
  }
  objects_.push_back(std::move(object));
  stack.insert(stack.begin() + static_cast<ptrdiff_t>(place), last_index(objects_));
}

}  // namespace arcsmith
