#include <cstdlib>
#include <filesystem>

#include "tests/bench/editor/windowless_editor.hpp"

// Ends as soon as the editor shows the folder and takes input, so that the whole process is what
// the first usable frame costs.
int main(int argc, char** argv) {
  if (argc != 2) return 2;
  arcsmith::WindowlessEditor editor(argv[1]);
  const bool is_usable =
      editor.is_open() && !editor.ui().catalog(arcsmith::Kind::archetype).empty();
  std::filesystem::remove_all(
      std::filesystem::path(editor.ui().platform().settings_file).parent_path());
  std::_Exit(is_usable ? 0 : 1);
}
