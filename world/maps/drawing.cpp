#include "world/maps/drawing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "world/objects/masks.hpp"
#include "world/pictures/appearance.hpp"
#include "world/pictures/face_facts.hpp"

namespace arcsmith {

namespace {

constexpr int kFloorLayer = 0;
constexpr int kNoPickLayer = 1;
constexpr int kItemLayer = 3;
constexpr int kLivingLayer = 6;
constexpr int kFlyLayer = 8;
// For each layer, the first one above its group.
constexpr std::array<int, MapDrawing::kLayers> kEndOfGroup = {1, 3, 3, 6, 6, 6, 8, 8, 10, 10};

int lowest_layer_of(const ObjectValues& values) {
  if (const int64_t forced = values.number("map_layer"))
    return static_cast<int>(std::min<int64_t>(forced, MapDrawing::kLayers - 1));
  if ((values.number("move_type") & kMoveFlying) != 0) return kFlyLayer;
  if (values.flag("monster") || values.flag("can_roll")) return kLivingLayer;
  if (values.flag("is_floor")) return kFloorLayer;
  return values.flag("no_pick") ? kNoPickLayer : kItemLayer;
}

// Without a direction, it goes on facing the way that its face does.
std::vector<std::string> frames_played(const Appearance::Tile& tile, int64_t direction) {
  for (int other = 1; direction == 0 && other <= kDirections; ++other) {
    std::vector<std::string> frames = tile.frames_facing(other);
    if (std::ranges::count(frames, tile.face) > 0) return frames;
  }
  return tile.frames_facing(static_cast<int>(std::clamp<int64_t>(direction, 0, kDirections)));
}

MapDrawing::Look look_of_placed(const Snapshot& tree, const PlacedObject& object) {
  const ObjectValues& values = *object.values;
  const Record archetype = tree.find(Kind::archetype, object.record.object_name());
  const bool has_face = values.has("face");
  if (!archetype && !has_face) return {};
  MapDrawing::Look look{std::string(has_face ? values.text("face") : kBlankFace)};
  // The archetypes of 2005 hold their animations themselves.
  const bool is_inline = archetype && archetype.object().inline_animation != kNoRecord;
  if (!is_inline && !values.has("animation")) return look;
  const Appearance moving = appearance_of(tree, is_inline ? archetype : object.record);
  if (moving.seconds_per_frame == 0 || moving.tiles.front().frames.empty()) return look;
  look.frames = frames_played(moving.tiles.front(), values.number("direction"));
  look.seconds_per_frame = moving.seconds_per_frame;
  if (!has_face) look.face = look.frames.front();
  return look;
}

class MapDrafter {
 public:
  MapDrafter(const Snapshot& tree, const MapStacks& stacks) : tree_(tree), stacks_(stacks) {
    traits_.reserve(stacks.objects().size());
    for (const PlacedObject& object : stacks.objects()) traits_.push_back(&traits_of(object));
    find_big_images();
  }

  MapDrawing draw() && {
    for (const auto& [tile, stack] : stacks_.stacks()) draw_stack(stack);
    std::ranges::sort(drawing_.sprites, {}, [](const MapDrawing::Sprite& each) {
      return std::tuple(each.layer, each.y, each.x, each.look);
    });
    return std::move(drawing_);
  }

 private:
  using Layers = std::array<int, MapDrawing::kLayers>;

  struct Traits {
    int look = 0;
    int lowest_layer = 0;
    int64_t visibility = 0;
    bool is_seen = false;
  };

  struct BigImage {
    MapTile corner;
    bool has_one_face = true;
    bool is_drawn = false;
  };

  const Traits& traits_of(const PlacedObject& object) {
    const auto [known, is_new] = by_values_.try_emplace(object.values.get());
    if (!is_new) return known->second;
    const auto [look, is_new_look] =
        looks_.try_emplace(look_of_placed(tree_, object), static_cast<int>(looks_.size()));
    if (is_new_look) drawing_.looks.push_back(look->first);
    const std::string& face = look->first.face;
    return known->second = {look->second, lowest_layer_of(*object.values),
                            read_integer(face_property(tree_, face, "visibility")),
                            !object.values->flag("invisible") && face != kBlankFace};
  }

  // The archetypes decide, whatever face the map gives the head.
  void find_big_images() {
    for (const PlacedObject& part : stacks_.objects()) {
      if (part.head == kNoRecord) continue;
      const PlacedObject& head = stacks_.objects()[part.head];
      const Record archetype = tree_.find(Kind::archetype, head.record.object_name());
      BigImage& image = big_.try_emplace(part.head, BigImage{head.tile}).first->second;
      image.corner = {std::max(image.corner.x, part.tile.x), std::max(image.corner.y, part.tile.y)};
      image.has_one_face =
          image.has_one_face && archetype &&
          Glance(tree_, archetype).text("face") == Glance(tree_, part.record).text("face");
    }
    std::erase_if(big_, [](const auto& each) { return !each.second.has_one_face; });
  }

  void put_in_group(Layers& layers, int object) const {
    const int lowest = traits_[object]->lowest_layer;
    const std::span group = std::span(layers).subspan(lowest, kEndOfGroup.at(lowest) - lowest);
    const auto rank = [&](int each) { return lowest < kItemLayer ? 0 : traits_[each]->visibility; };
    auto free = std::ranges::find(group, kNoRecord);
    if (free == group.end()) {
      if (rank(object) < rank(group.front())) return;
      free = std::shift_left(group.begin(), group.end(), 1);
    }
    *free = object;
    std::rotate(std::ranges::upper_bound(group.begin(), free, rank(object), {}, rank), free,
                free + 1);
  }

  MapDrawing::Sprite sprite_of(int object, int layer) const {
    const auto big = big_.find(object);
    const MapTile tile = big != big_.end() ? big->second.corner : stacks_.objects()[object].tile;
    return {static_cast<int>(tile.x), static_cast<int>(tile.y), traits_[object]->look, layer};
  }

  void draw_object(int object, int layer) {
    const int head = stacks_.objects()[object].head;
    const auto big = big_.find(head == kNoRecord ? object : head);
    if (big == big_.end()) return drawing_.sprites.push_back(sprite_of(object, layer));
    if (!std::exchange(big->second.is_drawn, true))
      drawing_.sprites.push_back(sprite_of(big->first, layer));
  }

  void note_unseen(int object) {
    if (object != kNoRecord && stacks_.objects()[object].head == kNoRecord)
      drawing_.unseen.push_back(sprite_of(object, kFlyLayer));
  }

  void draw_stack(std::span<const int> stack) {
    Layers layers{};
    layers.fill(kNoRecord);
    for (const int object : stack) {
      if (!traits_[object]->is_seen) {
        note_unseen(object);
        continue;
      }
      for (int above = kNoPickLayer;
           traits_[object]->lowest_layer == kFloorLayer && above < MapDrawing::kLayers; ++above)
        note_unseen(std::exchange(layers.at(above), kNoRecord));
      put_in_group(layers, object);
    }
    for (int layer = 0; layer < MapDrawing::kLayers; ++layer) {
      if (layers.at(layer) != kNoRecord) draw_object(layers.at(layer), layer);
    }
  }

  const Snapshot& tree_;
  const MapStacks& stacks_;
  MapDrawing drawing_;
  std::map<MapDrawing::Look, int> looks_;
  std::unordered_map<const ObjectValues*, Traits> by_values_;
  std::vector<const Traits*> traits_;  // Of each object.
  std::map<int, BigImage> big_;        // By head.
};

}  // namespace

Result<> check_can_be_drawn(const File& map) {
  const MapHeader& header = map.map_header();
  if (std::max(header.width, header.height) <= kMaxDrawnMapSide) return {};
  return Error{fmt::format("{} is {} by {} tiles, and a map is drawn only up to {} a side",
                           map.game_path(), header.width, header.height, kMaxDrawnMapSide)};
}

MapDrawing drawing_of(const Snapshot& tree, const MapStacks& stacks) {
  MapDrawing drawing = MapDrafter(tree, stacks).draw();
  MapTile furthest;
  for (const PlacedObject& object : stacks.objects())
    furthest = {std::max(furthest.x, object.tile.x), std::max(furthest.y, object.tile.y)};
  const auto side = [](int64_t written, int64_t last) {
    return static_cast<int>(std::min(written > 0 ? written : last + 1, kMaxDrawnMapSide));
  };
  drawing.width = side(stacks.excerpt()->map_header().width, furthest.x);
  drawing.height = side(stacks.excerpt()->map_header().height, furthest.y);
  return drawing;
}

std::vector<MapObstacle> obstacles_of(const MapStacks& stacks) {
  const Field& move_block = schema().field("move_block");
  const Field& move_allow = schema().field("move_allow");
  const Field& blocks_view = schema().field("blocksview");
  std::vector<MapObstacle> obstacles;
  for (const auto& [tile, stack] : stacks.stacks()) {
    int64_t blocked = 0;
    int64_t allowed = 0;
    bool stops_sight = false;
    for (const int object : stack) {
      const ObjectValues& values = *stacks.objects()[object].values;
      blocked |= values.number(move_block);
      allowed |= values.number(move_allow);
      stops_sight = stops_sight || values.number(blocks_view) != 0;
    }
    const bool stops_walking = (blocked & ~allowed & kMoveWalk) != 0;
    if (stops_walking || stops_sight) obstacles.push_back({tile, stops_walking, stops_sight});
  }
  return obstacles;
}

}  // namespace arcsmith
