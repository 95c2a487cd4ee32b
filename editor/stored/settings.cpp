#include "editor/stored/settings.hpp"

#include <algorithm>

#include "editor/stored/stored_json.hpp"

namespace arcsmith {
namespace {

StoredJson settings_on(Disk& disk, const std::string& path) {
  return {disk, path, "settings", Settings::kVersion};
}

}  // namespace

void Settings::remember(const std::vector<std::string>& folders) {
  constexpr size_t kMostRecent = 6;
  std::erase(recent, folders);
  recent.insert(recent.begin(), folders);
  recent.resize(std::min(recent.size(), kMostRecent));
}

Result<Settings> load_settings(Disk& disk, const std::string& path) {
  Settings settings;
  const Result<Json> json = settings_on(disk, path).load();
  if (!json) return json.error();
  settings.theme = json->get("theme").text() == "light" ? Theme::light : Theme::dark;
  settings.zoom_percent =
      static_cast<int>(std::clamp<int64_t>(json->get("zoom_percent").integer().value_or(100),
                                           Settings::kLeastZoom, Settings::kMostZoom));
  for (const Json& layers : json->get("recent").elements()) {
    std::vector<std::string> folders;
    for (const Json& folder : layers.elements()) folders.push_back(folder.text().value_or(""));
    if (!folders.empty()) settings.recent.push_back(std::move(folders));
  }
  return settings;
}

Result<> save_settings(Disk& disk, const std::string& path, const Settings& settings) {
  Json recent = Json::array();
  for (const std::vector<std::string>& folders : settings.recent)
    recent.push(Json::array_of(folders));
  const StoredJson stored = settings_on(disk, path);
  return stored.save(stored.begin()
                         .set("theme", settings.theme == Theme::light ? "light" : "dark")
                         .set("zoom_percent", settings.zoom_percent)
                         .set("recent", std::move(recent)));
}

}  // namespace arcsmith
