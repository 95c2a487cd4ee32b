#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <iostream>

#include "editor_arguments.hpp"
#include "encoding.hpp"
#include "recovery_file.hpp"
#include "text.hpp"
#include "window.hpp"

namespace {

// In our part of one of the user's XDG folders. Empty if there is no home.
std::string own_path(const char* variable, const char* usual_folder, const char* name) {
  const auto absolute_path_in = [](const char* key) -> std::string {
    // The XDG specification has us ignore a relative path.
    const char* value = std::getenv(key);
    return value != nullptr && *value == '/' ? value : "";
  };
  std::string folder = absolute_path_in(variable);
  if (const std::string home = absolute_path_in("HOME"); folder.empty() && !home.empty())
    folder = arcsmith::join_path(home, usual_folder);
  return folder.empty() ? "" : arcsmith::join_path(arcsmith::join_path(folder, "arcsmith"), name);
}

int fail(const std::string& message) {
  std::cerr << "error: " << arcsmith::printable(message) << '\n';
  return 2;
}

int run(const std::vector<std::string>& words) {
  using Asks = arcsmith::EditorArguments::Asks;
  const auto arguments = arcsmith::parse_editor_arguments(words);
  if (!arguments) return fail(arguments.error().message);
  if (arguments->asks != Asks::to_run) {
    std::cout << (arguments->asks == Asks::for_help ? arcsmith::editor_usage()
                                                    : "arcsmith-editor " ARCSMITH_VERSION "\n");
    return 0;
  }
  std::error_code ignored;
  const arcsmith::Result<> ran = arcsmith::run_in_window(
      {.wanted = arguments->wanted,
       .settings_file = own_path("XDG_CONFIG_HOME", ".config", "settings.json"),
       .sample_folder = own_path("XDG_DATA_HOME", ".local/share", "samples/world"),
       .start_folder = std::filesystem::current_path(ignored),
       .state_folder = arcsmith::state_folder_of_user()});
  return ran ? 0 : fail(ran.error().message);
}

}  // namespace

int main(int argc, char** argv) {
  // A limit on file size is then an error that a save reports, and not the end of the program.
  (void)std::signal(SIGXFSZ, SIG_IGN);
  try {
    return run({argv + 1, argv + argc});
  } catch (const std::exception& fault) {
    return fail(std::string("a fault in arcsmith itself: ") + fault.what());
  }
}
