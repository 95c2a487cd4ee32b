#pragma once

#include <vector>

#include "command.hpp"
#include "snapshot.hpp"

namespace arcsmith {

// The folders of -C.
std::vector<Layer> layers_of(const Arguments& arguments);

// Loads the folders, or says why they hold no content.
Result<SnapshotPtr> load_content(const Console& console, std::vector<Layer> layers);

// The same, and warns of the first few places that the server would read differently.
Result<SnapshotPtr> open_content(const Console& console, std::vector<Layer> layers);
Result<SnapshotPtr> open_content(const Arguments& arguments, const Console& console);

}  // namespace arcsmith
