#pragma once

#include <string>
#include <string_view>

namespace arcsmith {

// Resolves the path `written` in the file `from` to a path from the root of the maps, with a
// leading '/'. A path that starts with '~' is a player's own copy, and keeps that start.
std::string resolve_map_path(std::string_view from, std::string_view written);
// The shortest path to `target` from the folder of `from`. Both start at the root.
std::string relative_map_path(std::string_view from, std::string_view target);

}  // namespace arcsmith
