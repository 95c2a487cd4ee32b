#pragma once

#include "tests/editor/support/gui.hpp"

namespace arcsmith {

// Opens the first archetype of one file in the form.
class InspectorTest : public testing::Test {
 protected:
  void open(const std::string& text, const std::string& name, const std::string& field = "") {
    tree.write("a.arc", text);
    gui = std::make_unique<Gui>(tree);
    gui->go_to(name);
    if (!field.empty()) gui->type("Find a field", field);
  }
  std::string text() const { return gui->text_of("a.arc"); }

  Fixture tree;
  std::unique_ptr<Gui> gui;
};

}  // namespace arcsmith
