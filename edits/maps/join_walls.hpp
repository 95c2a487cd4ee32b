#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/change.hpp"
#include "world/maps/tiling.hpp"

// A family of walls is 16 archetypes, from NAME_0 to NAME_4: one piece for each choice of the sides
// on which the wall goes on. Roads, hedges and counters have such families too. A piece joins the
// pieces of its family and their relatives, which are themselves never changed: the windows, gates
// and doorways named NAME_*. It ends before any other door or gate, and before another family.
// What lies under a floor does not count.
namespace arcsmith {

// NAME, or empty if the archetype is not one of the 16 pieces of a family.
std::string_view wall_family_of(const Snapshot& tree, std::string_view archetype);
// The piece that joins nothing.
std::string lone_piece_of(std::string_view family);

struct JoinedPiece {
  MapTile tile;
  std::string archetype;
};
// The pieces that `place_joined` would leave on these tiles.
std::vector<JoinedPiece> joined_pieces(const Snapshot& tree, const File& map,
                                       std::span<const MapTile> tiles, std::string_view text);

// Like `place_copies`, but for a piece of a family each tile gets the piece that fits, and the
// neighbours turn towards it. Another wall, a window, a door or a gate takes the place of a plain
// wall, and a wall leaves out the tiles of doors and gates. No tile may be named twice.
Result<Change> place_joined(const Snapshot& tree, const File& map, std::span<const MapTile> tiles,
                            std::string_view text);
// Adds to a change that removes objects from the map: the walls beside a removed one end there.
Result<Change> with_walls_ended(const Snapshot& tree, const File& map, Result<Change> removal);

}  // namespace arcsmith
