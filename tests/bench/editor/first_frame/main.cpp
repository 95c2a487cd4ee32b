#include <cstdlib>
#include <filesystem>

#include "edits/fields/set_field.hpp"
#include "tests/bench/editor/windowless_editor.hpp"

namespace {

bool edit_and_check(arcsmith::WindowlessEditor& editor) {
  arcsmith::Ui& ui = editor.ui();
  ui.open(arcsmith::Kind::archetype, "orc");
  editor.settle();
  ui.submit(set_field(ui.tree(), ui.tree().find(arcsmith::Kind::archetype, "orc"), "hp", "99"));
  editor.settle();
  return ui.problems().is_current();
}

}  // namespace

// FOLDER [MAPS [work]]. Ends as soon as the editor shows the folder and takes input, so that the
// whole process is what the first usable frame costs. With "work", it ends once an edit is checked.
int main(int argc, char** argv) {
  if (argc < 2) return 2;
  arcsmith::WindowlessEditor editor(argv[1], {argv + 2, argv + std::min(argc, 3)});
  const bool is_usable = editor.is_open() &&
                         !editor.ui().catalog(arcsmith::Kind::archetype).empty() &&
                         (argc < 4 || edit_and_check(editor));
  std::filesystem::remove_all(
      std::filesystem::path(editor.ui().platform().settings_file).parent_path());
  std::_Exit(is_usable ? 0 : 1);
}
