#include "world/maps/stacks.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <string>
#include <unordered_map>
#include <utility>

#include "formats/arc/arc.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/masks.hpp"

namespace arcsmith {

namespace {

ObjectValues values_without_place(const Snapshot& tree, Record object) {
  ObjectValues values = load_without_inventory(tree, object);
  values.reset("x");
  values.reset("y");
  values.pairs().erase("elevation");
  return values;
}

// Works out the objects of a map, and shares what it can among those that are alike.
class ObjectPlacer {
 public:
  ObjectPlacer(const Snapshot& tree, std::vector<PlacedObject>& objects)
      : tree_(tree), objects_(objects) {}

  void add_written(Record object) {
    const File& map = *object.file;
    const Object& own = object.object();
    const Likeness& alike = likeness_of(object);
    // An object right after the previous one is no part, as "More" would stand between them.
    const bool follows_closely = std::exchange(last_end_, own.closing.end) == own.opening.begin;
    const int head = !follows_closely && is_written_as_part(object) ? last_head_ : kNoRecord;
    const MapTile tile = alike.has_offset
                             ? tile_of(tree_, object)
                             : nearest_tile_on(map, {own_number(map.bytes(), own, "x"),
                                                     own_number(map.bytes(), own, "y")});
    objects_.push_back({object, tile, head, alike.values});
    if (head == kNoRecord) last_head_ = last_index(objects_);
    if (alike.has_parts) large_.push_back(last_index(objects_));
  }

  // The server goes by x, then y, then upward.
  void add_parts() {
    std::ranges::stable_sort(large_, {}, [&](int head) { return objects_[head].tile; });
    for (const int head : large_) {
      const PlacedObject whole = objects_[head];
      for (const Record record : added_parts(tree_, Glance(tree_, whole.record))) {
        const Glance part(tree_, record);
        objects_.push_back({record,
                            {whole.tile.x + part.number("x"), whole.tile.y + part.number("y")},
                            head,
                            values_of_part(record, *whole.values)});
      }
    }
  }

 private:
  using Values = std::shared_ptr<const ObjectValues>;
  struct Likeness {
    Values values;
    // These are of its archetype.
    bool has_offset = false;
    bool has_parts = false;
  };

  const Likeness& likeness_of(Record object) {
    const File& file = *object.file;
    lines_ = file.text(object.object().opening);
    for (const Line& line : object.object().lines) {
      if (!is_place_key(file.text(line.key))) lines_ += file.text(line.whole);
    }
    Likeness& alike = by_lines_[lines_];
    if (alike.values) return alike;
    alike.values = std::make_shared<const ObjectValues>(values_without_place(tree_, object));
    if (const Record archetype = tree_.find(Kind::archetype, object.object_name())) {
      const Glance usual(tree_, archetype);
      alike.has_offset = usual.flag("x") || usual.flag("y");
      alike.has_parts = !archetype.object().parts.empty();
    }
    return alike;
  }

  Values values_of_part(Record part, const ObjectValues& head) {
    Values& known = parts_[{&part.object(), &head}];
    if (known) return known;
    ObjectValues values = values_without_place(tree_, part);
    for (const std::string_view key : {"name", "title"}) {
      if (head.has(key)) values.set_text(key, head.text(key));
    }
    return known = std::make_shared<const ObjectValues>(std::move(values));
  }

  const Snapshot& tree_;
  std::vector<PlacedObject>& objects_;
  std::string lines_;  // Of the object at hand, but for its place.
  std::unordered_map<std::string, Likeness> by_lines_;
  std::map<std::pair<const Object*, const ObjectValues*>, Values> parts_;
  std::vector<int> large_;
  int last_head_ = kNoRecord;
  uint32_t last_end_ = 0;
};

// A part goes just above the highest floor, of those that lie below anything that hovers.
void sink_top_part(const std::vector<PlacedObject>& objects, std::span<int> stack) {
  auto place = stack.begin();
  for (auto level = place; level + 1 != stack.end(); ++level) {
    const ObjectValues& below = *objects[*level].values;
    if (below.flag("is_floor") || below.flag("overlay_floor")) {
      place = level + 1;
    } else if (below.flag("no_pick") && (below.number("move_type") & kMoveFlying) != 0) {
      break;
    }
  }
  std::rotate(place, stack.end() - 1, stack.end());
}

}  // namespace

MapStacks::MapStacks(const Snapshot& tree, const File& map) {
  const ObjectsOnTiles placed = objects_on_tiles(tree, map);
  excerpt_ = placed.excerpt;
  objects_.reserve(placed.objects.size());
  ObjectPlacer placer(tree, objects_);
  for (const Record object : placed.objects) placer.add_written(object);
  placer.add_parts();
  stacked_.resize(objects_.size());
  std::iota(stacked_.begin(), stacked_.end(), 0);
  std::ranges::stable_sort(stacked_,
                           [&](int a, int b) { return objects_[a].tile < objects_[b].tile; });
  size_t bottom = 0;
  for (size_t top = 0; top < stacked_.size(); ++top) {
    const PlacedObject& object = objects_[stacked_[top]];
    if (stacks_.empty() || stacks_.back().first != object.tile) {
      stacks_.push_back({object.tile, {}});
      bottom = top;
    }
    const std::span<int> stack = std::span(stacked_).subspan(bottom, top - bottom + 1);
    if (object.head != kNoRecord) sink_top_part(objects_, stack);
    stacks_.back().second = stack;
  }
}

std::span<const int> MapStacks::at(MapTile tile) const {
  const auto found = std::ranges::lower_bound(stacks_, tile, {}, &Stack::first);
  return found != stacks_.end() && found->first == tile ? found->second : std::span<const int>();
}

}  // namespace arcsmith
