#pragma once

#include <string>
#include <vector>

#include "disk.hpp"
#include "folder_stack.hpp"
#include "json.hpp"

namespace arcsmith {

// How the editor was left for one set of folders. docs/editor.md has the file's format.
struct KeptLayout {
  static constexpr int kVersion = 1;

  FolderStack stack;
  Json workbench;  // Panes, tabs and filters.
};

// The file is beside the settings. Folders that were never open give a plain stack of them.
Result<KeptLayout> load_layout(Disk& disk, const std::string& settings_file,
                               const std::vector<std::string>& folders);
Result<> keep_layout(Disk& disk, const std::string& settings_file, const KeptLayout& layout);
// The folders of the latest layout in which these lay locked beneath others, or none.
std::vector<std::string> variant_over(Disk& disk, const std::string& settings_file,
                                      const std::vector<std::string>& folders);
KeptLayout plain_layout(const std::vector<std::string>& folders);

}  // namespace arcsmith
