#pragma once

#include <vector>

#include "cli/core/command.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// The folders of -C, or else the content that the current folder is part of.
std::vector<Layer> layers_of(const Arguments& arguments);

Option maps_option();
// The same folders, and that of --maps if it is given.
std::vector<Layer> layers_with_maps(const Arguments& arguments);

struct HowToOpen {
  // Of the first few places that the server would read differently.
  bool warns = true;
  // Whether the command goes through all records, and so keeps to the current folder.
  bool sweeps = false;
};

// Loads the folders, or says why they hold no content, or that of --maps no map.
Result<SnapshotPtr> open_layers(const Arguments& arguments, const Console& console,
                                std::vector<Layer> layers, HowToOpen opening = {});
// The same for those of layers_of.
Result<SnapshotPtr> open_content(const Arguments& arguments, const Console& console,
                                 HowToOpen opening = {});

}  // namespace arcsmith
