#include "checks/core/surveyed_map.hpp"

#include <algorithm>
#include <map>

namespace arcsmith {

namespace {

// No map has more on a tile, and rules compare each object of a stack with the others.
constexpr size_t kMostLevelsLookedAt = 200;

}  // namespace

SurveyedMap::SurveyedMap(const File& samples, std::span<const Subject> objects)
    : file_(samples), objects_(objects), in_use_(samples.stacks().in_use()) {
  std::vector<uint32_t> offsets;
  std::vector<StackedObject> on_tiles;
  for (const Subject& each : objects) {
    if (each.object().role != Role::map_object) continue;
    offsets.push_back(each.object().opening.begin);
    on_tiles.push_back({&each, each.flag("is_floor")});
  }
  std::vector<Span> spans;
  starts_.reserve(in_use_.size() + 1);
  for (size_t id = 0; id < in_use_.size(); ++id) {
    starts_.push_back(stacked_.size());
    if (in_use_[id] == 0) continue;
    samples.stacks().samples_of(static_cast<TileStacks::Id>(id), spans);
    spans.resize(std::min(spans.size(), kMostLevelsLookedAt));
    for (const Span span : spans)
      stacked_.push_back(
          on_tiles.at(std::ranges::lower_bound(offsets, span.begin) - offsets.begin()));
  }
  starts_.push_back(stacked_.size());
}

ObjectStack SurveyedMap::stack(size_t id) const {
  return ObjectStack(stacked_).subspan(starts_[id], starts_[id + 1] - starts_[id]);
}

std::vector<MapTile> SurveyedMap::tiles_where(const std::function<bool(ObjectStack)>& test) const {
  std::vector<uint8_t> passes(in_use_.size());
  for (size_t id = 0; id < passes.size(); ++id)
    passes[id] = in_use_[id] != 0 && test(stack(id)) ? 1 : 0;
  std::vector<MapTile> tiles;
  if (std::ranges::count(passes, 1) == 0) return tiles;
  const MapHeader& header = file_.map_header();
  const TileStacks& stacks = file_.stacks();
  for (int64_t x = 0; x < header.width; ++x) {
    for (int64_t y = 0; y < header.height; ++y) {
      if (passes[stacks.at(x, y)] != 0) tiles.push_back({x, y});
    }
  }
  return tiles;
}

std::vector<StackPlace> SurveyedMap::places_where(
    const std::function<bool(ObjectStack, size_t)>& test) const {
  const auto has_such_place = [&](ObjectStack objects) {
    for (size_t level = 0; level < objects.size(); ++level) {
      if (test(objects, level)) return true;
    }
    return false;
  };
  std::vector<StackPlace> places;
  for (const MapTile tile : tiles_where(has_such_place)) {
    const ObjectStack objects = at(tile);
    for (size_t level = 0; level < objects.size(); ++level) {
      if (test(objects, level)) places.push_back({tile, level});
    }
  }
  return places;
}

void SurveyedMap::visit(
    const std::vector<StackPlace>& places,
    const std::function<void(const StackPlace&, const Subject&)>& visitor) const {
  const auto sample_at = [&](const StackPlace& place) {
    return at(place.tile)[place.level].object;
  };
  std::map<MapTile, std::vector<int>> sought;
  for (const StackPlace& place : places) {
    if (file_.count_of(sample_at(place)->object()) > 1) sought[place.tile];
  }
  std::vector<TilePlace> tiles;
  tiles.reserve(sought.size());
  for (const auto& [tile, objects] : sought)
    tiles.push_back({static_cast<int16_t>(tile.x), static_cast<int16_t>(tile.y)});
  const FilePtr excerpt = tiles.empty() ? nullptr : file_.objects_on(tiles);
  for (int index = 0; excerpt && index <= last_index(excerpt->parsed().objects); ++index) {
    const Object& object = excerpt->parsed().objects[index];
    if (object.role != Role::map_object) continue;
    const TilePlace tile = excerpt->bounds_of(object).least;
    sought[{tile[0], tile[1]}].push_back(index);
  }
  for (const StackPlace& place : places) {
    const Subject& sample = *sample_at(place);
    const bool is_alone = file_.count_of(sample.object()) == 1;
    Subject object(is_alone ? sample.record()
                            : Record{excerpt.get(), sought[place.tile].at(place.level)});
    object.inherit_from(sample.archetype());
    visitor(place, object);
  }
}

}  // namespace arcsmith
