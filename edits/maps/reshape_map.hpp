#pragma once

#include <string>
#include <vector>

#include "workspace/change.hpp"
#include "world/maps/tiling.hpp"

namespace arcsmith {

struct MapShape {
  int64_t width = 0;
  int64_t height = 0;
  MapTile shift;      // How far all that is on it moves.
  std::string floor;  // An archetype for the tiles that are new, or empty.
};

struct Reshaping {
  struct Loss {
    Origin file;
    int line = 0;
    std::string what;  // "orc at 3,4 is cut off"
  };

  Change change;
  // Objects other than plain floors that the change removes, and places of arrival that it has to
  // move to the nearest tile. A front end asks before it goes on with any.
  std::vector<Loss> losses;
  int64_t floors_cut = 0;
  int64_t links_followed = 0;      // Exits, teleporters, pits, jails and so on, in any file.
  std::vector<std::string> notes;  // Sentences on what cannot follow, such as scripts.
};

// Resizes and shifts a map. Its entry point follows, and so does all that leads to one of its
// tiles. `map` is a map or the excerpt with all its objects.
Result<Reshaping> reshape_map(const Snapshot& tree, const File& map, const MapShape& shape);

}  // namespace arcsmith
