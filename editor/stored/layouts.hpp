#pragma once

#include <string>
#include <vector>

#include "editor/context/folder_stack.hpp"
#include "editor/stored/settings.hpp"

namespace arcsmith {

// How the editor was left for one set of folders.
struct KeptLayout {
  FolderStack stack;
  Json workbench;  // Panes, tabs and filters.
};

// The file of layouts, which is beside the settings; docs/editor.md has its format. Another editor
// may write it at any time, so read it afresh for each operation.
class Layouts {
 public:
  static constexpr int kVersion = 1;

  Layouts(Disk& disk, const std::string& settings_file);

  // An error if the file could not be understood, and was set aside.
  const Result<>& was_read() const { return was_read_; }
  // Folders that were never open give a plain stack of them.
  KeptLayout of(const std::vector<std::string>& folders) const;
  // The folders of the latest layout in which these lay locked beneath others, or none.
  std::vector<std::string> variant_over(const std::vector<std::string>& folders) const;

  void put(KeptLayout layout);
  // An error of `was_read` is passed on.
  Result<> write() const;

 private:
  StoredJson file_;
  std::vector<KeptLayout> kept_;  // The latest first.
  Result<> was_read_;
};

}  // namespace arcsmith
