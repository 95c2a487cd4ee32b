#include "settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "json.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

bool exists_on(Disk& disk, const std::string& path) {
  const auto status = disk.stat(path);
  return status && status->is != Disk::Is::missing;
}

Error set_aside(Disk& disk, const std::string& path, std::string_view why) {
  std::string aside = path + ".old";
  for (int number = 2; exists_on(disk, aside); ++number)
    aside = fmt::format("{}.old{}", path, number);
  const Result<> renamed = disk.rename(path, aside);
  return {fmt::format("The settings in {} {}, so the defaults are in use. {}", path, why,
                      renamed ? "The file is now " + aside + "." : renamed.error().message + ".")};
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
  if (path.empty() || !exists_on(disk, path)) return settings;
  const Result<std::string> bytes = disk.read(path);
  const Result<Json> json = bytes ? Json::parse(*bytes) : bytes.error();
  const std::optional<int64_t> version = json ? json->get("version").integer() : std::nullopt;
  if (!version) return set_aside(disk, path, "are damaged");
  if (*version > Settings::kVersion) return set_aside(disk, path, "are from a later arcsmith");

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
  if (path.empty()) return {};
  Json recent = Json::array();
  for (const std::vector<std::string>& folders : settings.recent)
    recent.push(Json::array_of(folders));
  const Json json = Json::object()
                        .set("version", Settings::kVersion)
                        .set("theme", settings.theme == Theme::light ? "light" : "dark")
                        .set("zoom_percent", settings.zoom_percent)
                        .set("recent", std::move(recent));
  const std::string temporary = path + ".new";
  if (exists_on(disk, temporary)) (void)disk.remove(temporary);
  Result<> done = disk.make_folders(std::string(folder_of(path)));
  if (done) done = disk.create(temporary, json.dump() + "\n", std::nullopt);
  return done ? disk.rename(temporary, path) : done;
}

}  // namespace arcsmith
