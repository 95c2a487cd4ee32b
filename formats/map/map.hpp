#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/lines.hpp"
#include "formats/map/tile_stacks.hpp"
#include "formats/syntax/reference.hpp"

namespace arcsmith {

// Whether a file that starts so is a map. Nothing if that is too little to tell.
std::optional<bool> looks_like_map(std::string_view start);

struct MapHeaderKey {
  enum class Takes : uint8_t { integer, flag, real, text, lines, region, map, ignored };

  std::string_view key;
  Takes takes = Takes::text;
  Width width;  // Of an integer.
};

std::span<const MapHeaderKey> map_header_keys();
// Null if the server does not know it.
const MapHeaderKey* find_map_header_key(std::string_view key);

// The highest `darkness` that a map can have.
inline constexpr int64_t kDarkest = 5;

// North, east, south and west.
inline constexpr std::array<std::string_view, 4> kTilePathKeys = {"tile_path_1", "tile_path_2",
                                                                  "tile_path_3", "tile_path_4"};

struct MapHeader {
  Span opening;  // The line "arch map".
  // Every line that is not empty, comments too, split as the server does: a key ends at the first
  // space, and a value keeps its trailing blanks. The value of "msg" or "maplore" is its lines.
  std::vector<Line> lines;
  Span closing;  // The "end" line. If that is missing: empty, where it belongs.
  Span objects;  // All after it.
  bool is_closed = false;
  bool is_refused = false;  // The server does not load the map.
  int64_t width = 0;
  int64_t height = 0;
  std::array<bool, 4> has_neighbour{};  // As kTilePathKeys.

  // The last with this key and a value, which is the one that counts. Null if there is none.
  const Line* find(std::string_view bytes, std::string_view key) const;
  // Empty if it has none.
  std::string_view text(std::string_view bytes, std::string_view key) const;
  // Cut to the key's width.
  int64_t number(std::string_view bytes, std::string_view key) const;
};

MapHeader map_header_of(std::string_view bytes);
// Adds the references of the header and of the objects in `parsed`.
void add_map_references(std::string_view bytes, const Parsed& parsed, References& found);

// The least and the most x, then y.
struct TileBounds {
  std::array<int16_t, 2> least{};
  std::array<int16_t, 2> most{};

  void add(TilePlace tile) {
    least = {std::min(least[0], tile[0]), std::min(least[1], tile[1])};
    most = {std::max(most[0], tile[0]), std::max(most[1], tile[1])};
  }
  bool meets(const TileBounds& other) const {
    return least[0] <= other.most[0] && other.least[0] <= most[0] && least[1] <= other.most[1] &&
           other.least[1] <= most[1];
  }
};

// Objects of a map are alike if they differ only in `x`, `y` and `elevation`. Of the millions in a
// world, one in twenty is the first of its kind, and the rest say nothing new.
struct AlikeObjects {
  Span first;
  uint64_t likeness = 0;  // A hash of their other lines, and so the same in every map. Never 0.
  uint32_t count = 0;
  TileBounds bounds;  // A coordinate that is not written plainly counts as 0.
};

// The group whose sample holds the offset. Past the last if there is none.
size_t group_at(std::span<const AlikeObjects> groups, uint32_t offset);

inline bool is_place_key(std::string_view key) {
  return key == "x" || key == "y" || key == "elevation";
}

// Objects that follow each other in the file. A search passes over those that lie elsewhere.
struct MapStretch {
  Span objects;
  TileBounds bounds;
};

struct GroupedMap {
  std::vector<AlikeObjects> groups;  // In the order of their first objects.
  std::vector<MapStretch> stretches;

  // Both give whole objects in file order. `tiles` are sorted.
  std::vector<Span> objects_on(std::string_view bytes, std::span<const TilePlace> tiles) const;
  std::vector<Span> objects_of(std::string_view bytes, std::span<const AlikeObjects> chosen) const;
};

// Groups the objects without parsing them, and adds each to `stacks`. Nothing if only the parser
// can tell where the objects end or lie.
std::optional<GroupedMap> group_alike_objects(std::string_view bytes, Span objects,
                                              TileStacks& stacks);

}  // namespace arcsmith
