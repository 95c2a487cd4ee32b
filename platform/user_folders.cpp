#include "platform/user_folders.hpp"

#include <cstdlib>

#include "base/text.hpp"

namespace arcsmith {
namespace {

// The specification has us ignore a relative path.
std::string absolute_path_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value == '/' ? value : "";
}

std::string own_folder_in(const char* variable, std::string_view usual_folder) {
  std::string folder = absolute_path_in(variable);
  if (const std::string home = absolute_path_in("HOME"); folder.empty() && !home.empty())
    folder = join_path(home, usual_folder);
  return folder.empty() ? "" : join_path(folder, "arcsmith");
}

}  // namespace

std::string config_folder_of_user() { return own_folder_in("XDG_CONFIG_HOME", ".config"); }

std::string data_folder_of_user() { return own_folder_in("XDG_DATA_HOME", ".local/share"); }

std::string state_folder_of_user() { return own_folder_in("XDG_STATE_HOME", ".local/state"); }

std::string with_home_expanded(std::string_view path) {
  const std::string home = absolute_path_in("HOME");
  const bool starts_at_home = !home.empty() && (path == "~" || path.starts_with("~/"));
  return starts_at_home ? home + std::string(path.substr(1)) : std::string(path);
}

std::string typed_path(std::string_view typed) {
  return with_home_expanded(trim(typed, " \t\r\n\"'"));
}

}  // namespace arcsmith
