#pragma once

#include <cstdint>
#include <string_view>

#include "world/maps/tiling.hpp"

namespace arcsmith {

// Keys for `Lookups` that tie a file's findings to only some objects of another map, so that an
// edit of a town does not check all its houses again. The key of the map's name covers only its
// header.
uint32_t question_about_tile(const File& map, MapTile tile);
// `to` is a path from the root.
uint32_t question_about_exits(const File& map, std::string_view to);
uint32_t question_about_all_objects(const File& map);

// Adds the questions that the two versions of a map may answer differently.
void add_differences_of_maps(const File& before, const File& after, Lookups& changed);

}  // namespace arcsmith
