#pragma once

#include <string>

#include "base/result.hpp"
#include "editor/context/folder_stack.hpp"

namespace arcsmith {

struct Launch {
  WantedFolders wanted;
  // As in Platform.
  std::string settings_file;
  std::string sample_folder;
  std::string start_folder;
  std::string state_folder;
};

// Runs the editor in a window until it quits. It fails if no window can be opened.
Result<> run_in_window(const Launch& launch);

}  // namespace arcsmith
