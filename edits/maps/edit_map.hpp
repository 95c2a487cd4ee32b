#pragma once

#include <string>
#include <string_view>

#include "formats/splices/keyed_lines.hpp"
#include "workspace/change.hpp"

// A map as a whole.
namespace arcsmith {

// In tiles. A floor on each then stays within the limit of objects in a file.
inline constexpr int64_t kMaxNewMapSide = 500;

Result<> check_map_size(int64_t width, int64_t height);

// An empty value removes the line. `width` and `height` are refused where they would leave an
// object outside; reshape_map.hpp does more.
Result<Change> set_map_header(const Snapshot& tree, const File& map, std::string_view key,
                              std::string_view typed);

// The header's lines, to put values that are known to be sound.
KeyedLines header_lines_of(const File& map);

// Where a new map or dialog of that path goes, or a file of quests, which may exist.
Result<Origin> origin_among_maps(const Snapshot& tree, std::string_view typed, Format format);

struct NewMap {
  std::string path;  // From the root of the maps: "/town/cellar".
  std::string name;  // If it is empty, the last part of the path.
  int64_t width = 16;
  int64_t height = 16;
  std::string floor;  // An archetype for every tile, or empty.
  std::string region;
};

// The region that most maps have in the nearest folder up that path in which any has one. The top
// folder says nothing of what lies below it. Empty if there is none.
std::string region_near(const Snapshot& tree, std::string_view path);

// In the last folder of maps. The file is `created().front()` of the change.
Result<Change> create_map(const Snapshot& tree, const NewMap& plan);

}  // namespace arcsmith
