#pragma once

#include <string>
#include <vector>

#include "editor/context/look.hpp"
#include "platform/disk.hpp"

namespace arcsmith {

// What the editor remembers between runs. docs/editor.md has the file's format.
struct Settings {
  static constexpr int kVersion = 1;
  static constexpr int kLeastZoom = 50;
  static constexpr int kMostZoom = 300;

  Theme theme = Theme::dark;
  int zoom_percent = 100;
  std::vector<std::vector<std::string>> recent;  // Each a list of layers; the latest first.

  void remember(const std::vector<std::string>& folders);
};

// A file that is missing gives the defaults. One that cannot be understood is renamed, never
// deleted, and the error says to what.
Result<Settings> load_settings(Disk& disk, const std::string& path);
Result<> save_settings(Disk& disk, const std::string& path, const Settings& settings);

}  // namespace arcsmith
