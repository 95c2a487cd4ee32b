#pragma once

#include <string>
#include <vector>

#include "cli/core/content.hpp"
#include "search/catalog.hpp"
#include "world/maps/address.hpp"

// Shared by the commands that can be asked about maps.
namespace arcsmith {

// With the maps if the question is about them, or --maps is given. Other questions do not wait for
// a world to load.
Result<SnapshotPtr> open_for_question(const Arguments& arguments, const Console& console,
                                      bool is_about_maps, HowToOpen opening = {});
// The same for a question about one name, which may also be defined among the maps.
Result<SnapshotPtr> open_for_name(const Arguments& arguments, const Console& console,
                                  const std::string& name);
// Refuses content without maps.
Result<> check_has_maps(const Snapshot& tree);

// The maps, but for those outside the subfolder that the user is in.
std::vector<const File*> maps_here(const Arguments& arguments, const Snapshot& tree);

// --kind, or a map for a path that names no tile. Objects in maps count as archetypes.
Kind kind_asked(const Arguments& arguments, const std::string& name);
// Whether --kind or the name is of something that a folder of maps may have.
bool asks_about_maps(const Arguments& arguments, const std::string& name = "");

// The row of a map, a quest or a formula. Among formulae of one name, --at chooses.
Result<CatalogRow> row_meant(const Arguments& arguments, const Snapshot& tree, Kind kind,
                             const std::string& name);

// An archetype or artifact as `record_meant` chooses it, or the object at an address.
Result<AddressedObject> object_meant(const Arguments& arguments, const Snapshot& tree, Kind kind,
                                     const std::string& name);

}  // namespace arcsmith
