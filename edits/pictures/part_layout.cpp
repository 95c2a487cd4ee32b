#include "edits/pictures/part_layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

constexpr int64_t kMostTilesToSearch = 4096;

void find_holes_and_overlaps(PartLayout& layout) {
  for (PartLayout::Tile& tile : layout.tiles) {
    PartLayout::Tile& first = *std::ranges::find(layout.tiles, tile.at, &PartLayout::Tile::at);
    if (&first == &tile) continue;
    first.overlaps = tile.overlaps = true;
    layout.faults.push_back(fmt::format("{} and {} are both at {},{}", first.object.object_name(),
                                        tile.object.object_name(), tile.at.x, tile.at.y));
  }
  if (int64_t{layout.columns} * layout.rows > kMostTilesToSearch) {
    layout.faults.emplace_back("its tiles lie far apart");
    return;
  }
  for (int y = layout.first.y; y < layout.first.y + layout.rows; ++y) {
    for (int x = layout.first.x; x < layout.first.x + layout.columns; ++x) {
      if (layout.tile_at({x, y}) == nullptr) layout.holes.push_back({x, y});
    }
  }
  if (layout.holes.empty()) return;
  const size_t more = layout.holes.size() - 1;
  layout.faults.push_back(fmt::format("there is a hole at {},{}{}", layout.holes[0].x,
                                      layout.holes[0].y,
                                      more > 0 ? fmt::format(", and {} more", more) : ""));
}

// In words, for the first of a tile's pictures that is not `wanted` pixels. Empty if all are.
std::string wrong_picture_of(const Snapshot& tree, const Appearance::Tile& tile, ImageSize wanted,
                             std::string_view face_set, const ImageSizes& size_of) {
  std::set<std::string> faces(tile.frames.begin(), tile.frames.end());
  faces.insert(tile.face);
  for (const std::string& face : faces) {
    const std::vector<const File*> images = images_of(tree, face, face_set);
    const Result<ImageSize> size = images.empty() ? Error() : size_of(*images.front());
    if (!size || *size == wanted) continue;
    return fmt::format("the picture {} is {} x {} pixels, but has {} x {} to cover", face,
                       size->width, size->height, wanted.width, wanted.height);
  }
  return "";
}

}  // namespace

TileOffset offset_of(const Snapshot& tree, Record tile) {
  const ObjectValues values = load_without_inventory(tree, tile);
  return {static_cast<int>(values.number("x")), static_cast<int>(values.number("y"))};
}

const PartLayout::Tile* PartLayout::tile_at(TileOffset at) const {
  const auto found = std::ranges::find(tiles, at, &Tile::at);
  return found == tiles.end() ? nullptr : &*found;
}

PartLayout part_layout_of(const Snapshot& tree, Record head, std::string_view face_set,
                          const ImageSizes& size_of) {
  const Appearance look = appearance_of(tree, head);
  const TileOffset own = offset_of(tree, head);
  PartLayout layout{.first = {own.x - look.tiles[0].x, own.y - look.tiles[0].y},
                    .columns = look.columns,
                    .rows = look.rows};
  for (const Appearance::Tile& tile : look.tiles) {
    const ObjectValues values = load_without_inventory(tree, tile.object);
    const auto blocked = static_cast<uint64_t>(values.number("move_block")) &
                         ~static_cast<uint64_t>(values.number("move_allow"));
    layout.tiles.push_back({tile.object,
                            {layout.first.x + tile.x, layout.first.y + tile.y},
                            tile.face,
                            static_cast<int64_t>(blocked),
                            values.flag("alive"),
                            values.flag("blocksview")});
  }
  find_holes_and_overlaps(layout);

  const ImageSize wanted{int64_t{kTilePixels} * (look.one_picture ? look.columns : 1),
                         int64_t{kTilePixels} * (look.one_picture ? look.rows : 1)};
  for (size_t index = 0; index < (look.one_picture ? 1 : look.tiles.size()); ++index) {
    std::string fault = wrong_picture_of(tree, look.tiles[index], wanted, face_set, size_of);
    layout.tiles[index].has_wrong_picture = !fault.empty();
    if (!fault.empty() && std::ranges::count(layout.faults, fault) == 0)
      layout.faults.push_back(std::move(fault));
  }
  return layout;
}

}  // namespace arcsmith
