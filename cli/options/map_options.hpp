#pragma once

#include <string_view>
#include <vector>

#include "cli/core/command.hpp"
#include "edits/maps/edit_tiles.hpp"
#include "world/maps/address.hpp"

// What the commands that edit maps share.
namespace arcsmith {

inline constexpr std::string_view kObjectAddressHelp =
    "An object on a map, as /town/inn:3,4 or /town/inn:3,4:chest";

// Adds --maps and the options for writing.
std::vector<Option> with_map_edit_options(std::vector<Option> options);
Option area_option();

struct OpenedTiles {
  SnapshotPtr tree;
  const File* map = nullptr;
  TileArea area;  // The tile of the address, and with --area those right of it and below.
  bool names_object = false;
};

// `argument` holds the address.
Result<OpenedTiles> open_tiles(const Arguments& arguments, const Console& console,
                               std::string_view argument);

// What `move` does if its NAME is on a map.
Result<Exit> move_on_map(const Arguments& arguments, const Console& console);

}  // namespace arcsmith
