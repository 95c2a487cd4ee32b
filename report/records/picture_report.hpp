#pragma once

#include <optional>
#include <string>

#include "edits/pictures/part_layout.hpp"
#include "report/words/json.hpp"
#include "report/words/style.hpp"
#include "workspace/outside_files.hpp"
#include "world/pictures/frame_grid.hpp"

namespace arcsmith {

// "4 facings x 2 frames", and how many are left over.
std::string grid_in_words(const FrameGrid& grid);
// "east and west", for one of kKnownFacings.
std::string_view facings_in_words(int facings);
// "N, NE", for a row of the grid.
std::string directions_in_words(const FrameGrid& grid, int row);
// "600 ms a frame"
std::string speed_in_words(const Appearance& look);
// "blocks walk, swim; the view"
std::string blocking_in_words(const PartLayout::Tile& tile);

struct Rgb {
  uint8_t red = 0;
  uint8_t green = 0;
  uint8_t blue = 0;
};
// Near what the game's clients paint for that value of "magicmap".
std::optional<Rgb> magic_map_colour(std::string_view name);

// `player` is the archetype whose speed counts, if there is one.
std::string animation_report(const Snapshot& tree, Record animation, Record player,
                             const Style& style);
Json animation_json(const Snapshot& tree, Record animation, Record player);

std::string face_report(const Snapshot& tree, std::string_view face, const ImageSizes& size_of,
                        const Style& style);
Json face_json(const Snapshot& tree, std::string_view face, const ImageSizes& size_of);

std::string parts_report(const PartLayout& layout, const Style& style);
Json parts_json(const PartLayout& layout);

}  // namespace arcsmith
