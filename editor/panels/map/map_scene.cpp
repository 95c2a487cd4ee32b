#include "editor/panels/map/map_scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "world/maps/difficulty.hpp"

namespace arcsmith {

MapScene::MapScene(SnapshotPtr tree, const File& map)
    : tree_(std::move(tree)), stacks_(*tree_, map), drawing_(drawing_of(*tree_, stacks_)) {
  for (int index = 0; index <= last_index(stacks_.objects()); ++index) {
    if (object(index).head != kNoRecord) parts_.push_back(index);
  }
}

int MapScene::object_at(uint32_t offset) const {
  const std::vector<PlacedObject>& all = stacks_.objects();
  const auto after = std::ranges::partition_point(all, [&](const PlacedObject& each) {
    return each.record.file == &map() && each.record.object().opening.begin <= offset;
  });
  if (after == all.begin() || !after[-1].record.object().whole().contains(offset)) return kNoRecord;
  return static_cast<int>(after - all.begin()) - 1;
}

TileArea MapScene::area_of(int head) const {
  TileArea all{object(head).tile, object(head).tile};
  for (const int part : parts_) {
    if (object(part).head != head) continue;
    const auto [x, y] = object(part).tile;
    all = {{std::min(all.least.x, x), std::min(all.least.y, y)},
           {std::max(all.most.x, x), std::max(all.most.y, y)}};
  }
  return all;
}

std::optional<MapScene::Exit> MapScene::exit_at(int head) const {
  if (!is_exit_type(object(head).values->number("type"))) return std::nullopt;
  const std::optional<MapExit> exit = exit_of(Glance(*tree_, object(head).record));
  return exit ? std::optional(Exit{*exit, arrival_of(*tree_, *exit)}) : std::nullopt;
}

std::optional<MapScene::Exit> MapScene::exit_on(MapTile tile) const {
  std::optional<Exit> highest;
  for (const int index : stacks_.at(tile)) {
    if (std::optional<Exit> exit = exit_at(head_of(index))) highest = std::move(exit);
  }
  return highest;
}

const std::vector<MapScene::Exit>& MapScene::exits() {
  if (exits_) return *exits_;
  exits_.emplace();
  for (int index = 0; index <= last_index(stacks_.objects()); ++index) {
    if (head_of(index) != index) continue;
    if (std::optional<Exit> exit = exit_at(index)) exits_->push_back(std::move(*exit));
  }
  return *exits_;
}

const ConnectionsOfMap& MapScene::connections() {
  if (!connections_) connections_ = connections_of(*tree_, map());
  return *connections_;
}

const std::vector<MapObstacle>& MapScene::obstacles() {
  if (!obstacles_) obstacles_ = obstacles_of(stacks_);
  return *obstacles_;
}

int64_t MapScene::computed_difficulty() {
  if (!computed_difficulty_) computed_difficulty_ = arcsmith::computed_difficulty(*tree_, map());
  return *computed_difficulty_;
}

int64_t MapScene::difficulty() {
  const int64_t written = map().map_header().number(map().bytes(), "difficulty");
  return written != 0 ? written : computed_difficulty();
}

std::string size_in_words(TileArea area) {
  return fmt::format("{} \u00d7 {}", area.most.x - area.least.x + 1,
                     area.most.y - area.least.y + 1);
}

}  // namespace arcsmith
