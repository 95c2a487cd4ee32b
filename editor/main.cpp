#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <iostream>

#include "encoding.hpp"
#include "window.hpp"

namespace {

constexpr const char* kUsage =
    "Usage: arcsmith-editor [FOLDER...]\n\n"
    "Opens folders of Crossfire content as layers, where later ones win.\n"
    "Without a folder it shows the welcome screen.\n";

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string settings_file() {
  std::string folder = environment("XDG_CONFIG_HOME");
  if (folder.empty() && !environment("HOME").empty()) folder = environment("HOME") + "/.config";
  return folder.empty() ? "" : folder + "/arcsmith/settings.json";
}

int fail(const std::string& message) {
  std::cerr << "error: " << arcsmith::printable(message) << '\n';
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  // A limit on file size is then an error that a save reports, and not the end of the program.
  (void)std::signal(SIGXFSZ, SIG_IGN);
  arcsmith::Launch launch{{argv + 1, argv + argc}, settings_file()};
  for (const std::string& word : launch.folders) {
    if (word == "-h" || word == "--help" || word == "--version") {
      std::cout << (word == "--version" ? "arcsmith-editor " ARCSMITH_VERSION "\n" : kUsage);
      return 0;
    }
    if (word.starts_with('-')) return fail("there is no option '" + word + "'; see --help");
  }
  std::error_code ignored;
  const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", ignored);
  launch.sample_folder = program.parent_path().parent_path() / "samples" / "world";
  launch.start_folder = std::filesystem::current_path(ignored);
  try {
    const arcsmith::Result<> ran = arcsmith::run_in_window(launch);
    return ran ? 0 : fail(ran.error().message);
  } catch (const std::exception& fault) {
    return fail(std::string("a fault in arcsmith itself: ") + fault.what());
  }
}
