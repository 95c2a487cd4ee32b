#pragma once

#include <string>
#include <vector>

#include "base/progress.hpp"
#include "site/site_folder.hpp"

namespace arcsmith {

struct SiteOptions {
  std::string folder;
  std::string title;
  std::string face_set;
  std::vector<std::string> left_out;  // Folders or files, from the top of a layer.
  bool shows_solutions = true;        // Of quests.
};

// Writes the content as a static wiki. The same content gives the same bytes.
Result<SiteTally> write_site(const Snapshot& tree, Disk& disk, const SiteOptions& options,
                             Progress& progress);

}  // namespace arcsmith
