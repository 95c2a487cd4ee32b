#include "editor/stored/stored_json.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "workspace/own_files.hpp"

namespace arcsmith {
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
  const Result<> done = replace_own_file(disk, path, json.dump() + "\n");
  if (done) return {};
  return Error{fmt::format("The {} cannot be kept in {}: {}.", what, path, done.error().message)};
}

}  // namespace arcsmith
