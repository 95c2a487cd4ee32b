#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>

#include "workspace/change.hpp"
#include "world/maps/tiling.hpp"

// A family of walls is 16 archetypes, from NAME_0 to NAME_4: one piece for each choice of the sides
// on which the wall goes on. Roads, hedges and counters have such families too. A piece joins the
// pieces of its family, and relatives such as NAME_win1, which are themselves never changed. As in
// the game's maps, it ends before a door, a gate or another family.
namespace arcsmith {

// NAME, or empty if the archetype is not one of the 16 pieces of a family.
std::string_view wall_family_of(const Snapshot& tree, std::string_view archetype);
// The piece for `tile`, if the family stands on just these tiles.
std::string wall_piece_among(std::string_view family, const std::set<MapTile>& walls, MapTile tile);

// Like `place_copies`, but for a piece of a family each tile gets the piece that fits, and the
// neighbours turn towards it. Another wall, a window, a door or a gate takes the place of a plain
// wall, and a wall leaves out the tiles of doors and gates. No tile may be named twice.
Result<Change> place_joined(const Snapshot& tree, const File& map, std::span<const MapTile> tiles,
                            std::string_view text);
// Adds to a change that removes objects from the map: the walls beside a removed one end there.
Result<Change> with_walls_ended(const Snapshot& tree, const File& map, Result<Change> removal);

}  // namespace arcsmith
