#pragma once

#include <vector>

#include "cli/core/command.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// The folders of -C, or else the project or the content that the current folder is part of.
std::vector<Layer> layers_of(const Arguments& arguments);

Option maps_option();
Option no_maps_option();
// The same folders, plus that of --maps or, without --maps and -C, the maps that go with them. Maps
// take a second to load, so a command that does not need them takes `layers_of`.
std::vector<Layer> layers_with_maps(const Arguments& arguments);

// For a command that changes names: refuses to write while -C has left out the maps that go with
// the content. Without --write it warns.
Result<> check_maps_are_not_missed(const Arguments& arguments, const Console& console,
                                   const Snapshot& tree);

struct HowToOpen {
  // Whether to warn of the first few places that the server would misread.
  bool warns = true;
  // Whether the command goes through all records, and so keeps to the current folder.
  bool sweeps = false;
};

// Loads the folders. It fails if they hold no content, or if the folder of --maps holds no map.
Result<SnapshotPtr> open_layers(const Arguments& arguments, const Console& console,
                                std::vector<Layer> layers, HowToOpen opening = {});
// The same for those of layers_of.
Result<SnapshotPtr> open_content(const Arguments& arguments, const Console& console,
                                 HowToOpen opening = {});

}  // namespace arcsmith
