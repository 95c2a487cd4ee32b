#pragma once

#include <span>
#include <string>
#include <vector>

#include "platform/disk.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

struct LoadedFiles {
  std::vector<FilePtr> files;  // In load order.
  std::vector<Diagnostic> unreadable;

  void append(LoadedFiles more);
};

// The images of an installed 1.75 game.
bool is_image_bundle(std::string_view path);

// The content among `paths`, which are in one folder of the layer with this number.
LoadedFiles read_files(Disk& disk, const Layer& layer, int number, std::span<std::string> paths);

}  // namespace arcsmith
