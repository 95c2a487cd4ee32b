#pragma once

#include <optional>
#include <string>
#include <vector>

#include "disk.hpp"
#include "settings.hpp"

namespace arcsmith {

using Folders = std::vector<std::string>;

// A row for each; it returns the one that was clicked.
std::optional<Folders> draw_recent_folders(const Settings& settings);

class FolderPicker {
 public:
  void open(std::string start);
  // It returns the layers to open: the chosen folder, alone or on top of `open_now`.
  std::optional<Folders> draw(Disk& disk, const Settings& settings, const Folders& open_now);

 private:
  void list_folder(Disk& disk);
  void draw_subfolders();

  bool opening_ = false;
  std::string typed_;
  std::optional<std::string> listed_;  // The text for which the rest was worked out.
  std::string folder_;  // The typed folder, or its parent while its name is half typed.
  std::vector<std::string> subfolders_;
  std::string trouble_;
};

}  // namespace arcsmith
