#pragma once

#include <string>
#include <vector>

#include "workspace/snapshot.hpp"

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

// Folders to open, as a command line names them. All else is as they were left.
struct WantedFolders {
  std::vector<std::string> content;
  std::vector<std::string> maps;
  bool locks_lower = false;  // All content but the last.
};

std::vector<Layer> layers_that_are_on(const FolderStack& stack);
// The content folders that are on: what arcsmith-editor would be started with.
std::vector<std::string> content_roots(const FolderStack& stack);
// With the folder on top of those of its sort, or switched on if it is there already.
FolderStack with_folder(FolderStack stack, StackedFolder folder);
// With the maps and the locks that are wanted.
FolderStack as_wanted(FolderStack stack, const WantedFolders& wanted);

}  // namespace arcsmith
