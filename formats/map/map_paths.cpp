#include "formats/map/map_paths.hpp"

#include "base/text.hpp"
#include "formats/random_map/random_map.hpp"

namespace arcsmith {

std::string resolve_map_path(std::string_view from, std::string_view written) {
  const bool is_own_copy = written.starts_with('~');
  const bool stands_alone = is_own_copy || written.starts_with('/');
  std::string path;
  for (const std::string_view part :
       {stands_alone ? std::string_view() : folder_of(from), written}) {
    for (const std::string_view name : words_of(part, "/")) {
      if (name == "..") {
        path.resize(path.empty() ? 0 : path.rfind('/'));
      } else if (name != ".") {
        path.append("/").append(name);
      }
    }
  }
  if (path.empty()) return "/";
  return is_own_copy ? path.substr(1) : path;
}

std::string relative_map_path(std::string_view from, std::string_view target) {
  std::string way_up;
  std::string_view shared = from.substr(0, from.rfind('/') + 1);
  for (; !target.starts_with(shared); way_up += "../")
    shared = shared.substr(0, shared.substr(0, shared.size() - 1).rfind('/') + 1);
  way_up.append(target.substr(shared.size()));
  // The server would take it for a random map, or for a player's own copy.
  return leads_to_random_map(way_up) || way_up.starts_with('~') ? std::string(target) : way_up;
}

}  // namespace arcsmith
