#include <iostream>

#include "base/encoding.hpp"
#include "editor/editor_arguments.hpp"
#include "editor/window/window.hpp"
#include "platform/process.hpp"

namespace {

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
  const arcsmith::Result<> ran = arcsmith::run_in_window(arguments->wanted);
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
