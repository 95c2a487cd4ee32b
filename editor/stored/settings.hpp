#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "editor/context/look.hpp"
#include "platform/disk.hpp"
#include "report/words/json.hpp"

namespace arcsmith {

struct WindowShape {
  int width = 0;  // While it is not maximised; 0 if the user has never changed it.
  int height = 0;
  bool is_maximised = false;

  bool operator==(const WindowShape&) const = default;
};

// What the editor remembers between runs. docs/editor.md has the file's format.
struct Settings {
  static constexpr int kVersion = 1;
  static constexpr int kLeastZoom = 50;
  static constexpr int kMostZoom = 300;

  Theme theme = Theme::dark;
  int zoom_percent = 100;
  std::vector<std::vector<std::string>> recent;  // Each a list of layers; the latest first.
  WindowShape window;

  void remember(const std::vector<std::string>& folders);
};

// A file that is missing gives the defaults. One that cannot be understood is renamed, never
// deleted, and the error says to what.
Result<Settings> load_settings(Disk& disk, const std::string& path);
Result<> save_settings(Disk& disk, const std::string& path, const Settings& settings);

// A file of the editor's own, which is a JSON object with a "version".
struct StoredJson {
  Disk& disk;
  std::string path;       // Empty if there is nowhere to keep it.
  std::string_view what;  // Such as "settings".
  int version = 1;

  // Null if it is missing. One that cannot be understood is renamed, never deleted, and the error
  // says to what.
  Result<Json> load() const;
  // `json` has the version already.
  Result<> save(const Json& json) const;
  Json begin() const { return Json::object().set("version", version); }
};

// Switches are stored as an array of the names of those that are on.
Json true_words(std::initializer_list<std::pair<std::string_view, bool>> switches);
bool has_word(const Json& words, std::string_view word);

}  // namespace arcsmith
