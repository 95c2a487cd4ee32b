#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "platform/disk.hpp"
#include "report/words/json.hpp"

namespace arcsmith {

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
