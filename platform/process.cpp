#include "platform/process.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <ctime>
#include <filesystem>
#include <system_error>

#include "base/text.hpp"
#include "platform/paths.hpp"
#include "platform/porting.hpp"

namespace arcsmith {
namespace {

std::string own_folder_in(const char* variable, UserFiles files) {
  std::string folder = absolute_path_in(variable);
  if (folder.empty()) folder = usual_folder_for(files);
  return folder.empty() ? "" : join_path(folder, "arcsmith");
}

}  // namespace

// The XDG specification has us ignore a relative path.
std::string absolute_path_in(const char* variable) {
  const std::string path = portable_path(environment_value(variable));
  return is_absolute_path(path) ? path : "";
}

// A git hook has these set for its own folder, and they would mislead git in any other.
bool is_passed_to_programs(std::string_view setting) {
  const std::string_view name = setting.substr(0, setting.find('='));
  return name != "GIT_DIR" && name != "GIT_WORK_TREE" && name != "GIT_INDEX_FILE";
}

Error failure_to_start(std::string_view program, std::string_view cause) {
  return {fmt::format("cannot run {}: {}", program, cause)};
}

Error failure_of_program(std::string_view program, std::string_view complaints) {
  return {
      fmt::format("{}: {}", program,
                  complaints.empty() ? "it failed" : complaints.substr(0, complaints.find('\n')))};
}

bool user_allows_colour() { return environment_value("NO_COLOR").empty(); }

std::string working_folder() {
  std::error_code ignored;
  const std::u8string folder = std::filesystem::current_path(ignored).u8string();
  return portable_path(std::string(folder.begin(), folder.end()));
}

std::string local_time_text(int64_t seconds) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(static_cast<std::time_t>(seconds)));
}

std::string config_folder_of_user() { return own_folder_in("XDG_CONFIG_HOME", UserFiles::config); }

std::string data_folder_of_user() { return own_folder_in("XDG_DATA_HOME", UserFiles::data); }

std::string state_folder_of_user() { return own_folder_in("XDG_STATE_HOME", UserFiles::state); }

std::string with_home_expanded(std::string_view path) {
  const std::string home = home_folder();
  const bool starts_at_home = !home.empty() && (path == "~" || path.starts_with("~/"));
  return starts_at_home ? home + std::string(path.substr(1)) : std::string(path);
}

std::string typed_path(std::string_view typed) {
  return with_home_expanded(portable_path(trim(typed, " \t\r\n\"'")));
}

}  // namespace arcsmith
