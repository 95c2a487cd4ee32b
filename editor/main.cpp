#include <iostream>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/editor_arguments.hpp"
#include "editor/window/window.hpp"
#include "platform/process.hpp"

namespace {

std::string inside(const std::string& folder, const char* name) {
  return folder.empty() ? "" : arcsmith::join_path(folder, name);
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
  const arcsmith::Result<> ran = arcsmith::run_in_window(
      {.wanted = arguments->wanted,
       .settings_file = inside(arcsmith::config_folder_of_user(), "settings.json"),
       .sample_folder = inside(arcsmith::data_folder_of_user(), "samples/world"),
       .start_folder = arcsmith::working_folder(),
       .state_folder = arcsmith::state_folder_of_user()});
  return ran ? 0 : fail(ran.error().message);
}

}  // namespace

int main(int argc, char** argv) {
  arcsmith::survive_file_size_limit();
  try {
    return run({argv + 1, argv + argc});
  } catch (const std::exception& fault) {
    return fail(std::string("a fault in arcsmith itself: ") + fault.what());
  }
}
