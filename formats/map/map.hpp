#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "base/lines.hpp"

namespace arcsmith {

// Whether a file that starts so is a map. Nothing if that is too little to tell.
std::optional<bool> looks_like_map(std::string_view start);

struct MapHeader {
  Span objects;  // All after it.
  bool is_closed = false;
  int64_t width = 0;
  int64_t height = 0;
  std::array<bool, 4> has_neighbour{};  // North, east, south and west.
};

MapHeader map_header_of(std::string_view bytes);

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
// where the objects end.
std::optional<std::vector<AlikeObjects>> group_alike_objects(std::string_view bytes);
// Of such a map, every object of the groups that are `chosen`.
std::vector<Span> objects_of_groups(std::string_view bytes, const std::vector<bool>& chosen);

}  // namespace arcsmith
