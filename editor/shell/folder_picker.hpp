#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/stored/settings.hpp"
#include "platform/disk.hpp"

namespace arcsmith {

using Folders = std::vector<std::string>;

// A row for each; it returns the one that was clicked.
std::optional<Folders> draw_recent_folders(const Settings& settings);

class FolderPicker {
 public:
  enum class Purpose : uint8_t { open, add_layer, add_maps };
  struct Picked {
    Purpose purpose = Purpose::open;
    Folders folders;  // Several only for a recent set of layers.
  };

  void open(Purpose purpose, std::string start);
  // With `has_content`, a folder to open can be added as a layer instead.
  std::optional<Picked> draw(Disk& disk, const Settings& settings, bool has_content);

 private:
  void list_folder(Disk& disk);
  void draw_subfolders();
  std::optional<Picked> draw_buttons(Disk& disk, bool entered, bool has_content);

  Purpose purpose_ = Purpose::open;
  bool opening_ = false;
  std::string creatable_;  // The typed folder, if only its last name does not exist.
  std::string typed_;
  std::optional<std::string> listed_;  // The text for which the rest was worked out.
  std::string folder_;  // The typed folder, or its parent while its name is half typed.
  std::vector<std::string> subfolders_;
  std::string trouble_;
};

}  // namespace arcsmith
