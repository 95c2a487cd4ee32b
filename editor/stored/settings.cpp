#include "editor/stored/settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "workspace/own_files.hpp"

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
  const Json window = json->get("window");
  const auto side = [&](std::string_view key) {
    return static_cast<int>(
        std::clamp<int64_t>(window.get(key).integer().value_or(0), 0, INT16_MAX));
  };
  settings.window = {side("width"), side("height"), has_word(window.get("is"), "maximised")};
  return settings;
}

Result<> save_settings(Disk& disk, const std::string& path, const Settings& settings) {
  Json recent = Json::array();
  for (const std::vector<std::string>& folders : settings.recent)
    recent.push(Json::array_of(folders));
  const StoredJson stored = settings_on(disk, path);
  Json json = stored.begin();
  json.set("theme", settings.theme == Theme::light ? "light" : "dark")
      .set("zoom_percent", settings.zoom_percent)
      .set("recent", std::move(recent));
  if (const WindowShape& window = settings.window; window != WindowShape()) {
    json.set("window", Json::object()
                           .set("width", window.width)
                           .set("height", window.height)
                           .set("is", true_words({{"maximised", window.is_maximised}})));
  }
  return stored.save(json);
}

Json true_words(std::initializer_list<std::pair<std::string_view, bool>> switches) {
  Json words = Json::array();
  for (const auto& [word, is_on] : switches) {
    if (is_on) words.push(word);
  }
  return words;
}

bool has_word(const Json& words, std::string_view word) {
  return std::ranges::any_of(words.elements(),
                             [word](const Json& each) { return each.text() == word; });
}

Result<Json> StoredJson::load() const {
  if (path.empty() || !exists_on_disk(disk, path)) return Json();
  const Result<std::string> bytes = disk.read(path);
  Result<Json> json = bytes ? Json::parse(*bytes) : bytes.error();
  const std::optional<int64_t> stored = json ? json->get("version").integer() : std::nullopt;
  if (stored && *stored <= version) return json;

  return Error{fmt::format("The {} in {} are {}, so the defaults are in use. {}", what, path,
                           stored ? "from a later arcsmith" : "damaged",
                           set_file_aside(disk, path))};
}

Result<> StoredJson::save(const Json& json) const {
  if (path.empty()) return {};
  const Result<> done = replace_own_file(disk, path, Disk::one_piece(json.dump() + "\n"));
  if (done) return {};
  return Error{fmt::format("The {} cannot be kept in {}: {}.", what, path, done.error().message)};
}

}  // namespace arcsmith
