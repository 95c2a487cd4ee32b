#pragma once

#include <array>
#include <functional>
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

// North, east, south and west.
inline constexpr std::array<std::string_view, 4> kTilePathKeys = {"tile_path_1", "tile_path_2",
                                                                  "tile_path_3", "tile_path_4"};

struct MapHeader {
  Span opening;  // The line "arch map".
  // All that are not empty, comments too, as the server splits them: a key ends at the first space,
  // and a value keeps the blanks at its end. That of "msg" or "maplore" is its lines.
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
// Those of the header, and of the objects in `parsed`.
void add_map_references(std::string_view bytes, const Parsed& parsed, References& found);

// The least and the most x, then y.
struct TileBounds {
  std::array<int16_t, 2> least{};
  std::array<int16_t, 2> most{};
};

// Objects of a map are alike if they differ only in `x`, `y` and `elevation`. Of the millions in a
// world, one in twenty is the first of its kind, and the rest say nothing new.
struct AlikeObjects {
  Span first;
  uint32_t count = 0;
  TileBounds bounds;  // A coordinate that is not written plainly counts as 0.
};

inline bool is_place_key(std::string_view key) {
  return key == "x" || key == "y" || key == "elevation";
}

// In the order of their first objects, without parsing them. Nothing if it takes the parser to tell
// where the objects end. It adds them to `stacks`, but resets that if a place is not written
// plainly.
std::optional<std::vector<AlikeObjects>> group_alike_objects(std::string_view bytes,
                                                             std::optional<TileStacks>& stacks);
// Of such a map, every object on the tiles that are `chosen`.
std::vector<Span> objects_on_tiles(std::string_view bytes,
                                   const std::function<bool(TilePlace)>& chosen);
// Of such a map, every object of the groups that are `chosen`.
std::vector<Span> objects_of_groups(std::string_view bytes, const std::vector<bool>& chosen);

}  // namespace arcsmith
