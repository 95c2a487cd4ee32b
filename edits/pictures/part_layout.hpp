#pragma once

#include <compare>
#include <string>
#include <vector>

#include "workspace/outside_files.hpp"
#include "workspace/snapshot.hpp"
#include "world/pictures/face_facts.hpp"

namespace arcsmith {

// In tiles from the head, right and down.
struct TileOffset {
  int x = 0;
  int y = 0;

  auto operator<=>(const TileOffset&) const = default;
};

TileOffset offset_of(const Snapshot& tree, Record tile);

// The shape of an archetype with its parts, and what is wrong with it.
struct PartLayout {
  struct Tile {
    Record object;
    TileOffset at;
    std::string face;
    int64_t blocks = 0;  // The kinds of movement that cannot enter it.
    bool is_alive = false;
    bool blocks_view = false;
    bool overlaps = false;
    bool has_wrong_picture = false;

    bool is_in_the_way() const { return blocks != 0 || is_alive; }
  };

  std::vector<Tile> tiles;  // The head first.
  TileOffset first;         // The top left corner.
  int columns = 1;
  int rows = 1;
  std::vector<TileOffset> holes;    // Not listed if the tiles lie very far apart.
  std::vector<std::string> faults;  // In words.

  // The first tile at that offset, or null.
  const Tile* tile_at(TileOffset at) const;
};

PartLayout part_layout_of(const Snapshot& tree, Record head, std::string_view face_set,
                          const ImageSizes& size_of);

}  // namespace arcsmith
