#pragma once

#include <string>
#include <vector>

#include "snapshot.hpp"

namespace arcsmith {

// A folder as the Layers page has it. One that is off is not loaded.
struct StackedFolder {
  std::string root;
  bool on = true;
  bool locked = false;
  bool holds_maps = false;

  bool operator==(const StackedFolder&) const = default;
};

// The lowest layer first, and maps after all content.
using FolderStack = std::vector<StackedFolder>;

std::vector<Layer> layers_that_are_on(const FolderStack& stack);
// The content folders that are on: what arcsmith-editor would be started with.
std::vector<std::string> content_roots(const FolderStack& stack);
// With the folder on top of those of its sort, or switched on if it is there already.
FolderStack with_folder(FolderStack stack, StackedFolder folder);

}  // namespace arcsmith
