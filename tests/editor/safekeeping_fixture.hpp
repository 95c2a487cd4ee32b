#pragma once

#include <gmock/gmock.h>

#include "editor/context/look.hpp"
#include "editor/safekeeping/safekeeping.hpp"
#include "tests/editor/support/gui.hpp"

namespace arcsmith {

inline std::string pike_with(int hp) { return "Object pike\nhp " + std::to_string(hp) + "\nend\n"; }

class KeepingSafe : public testing::Test {
 protected:
  KeepingSafe() { start(); }

  void start(const std::vector<std::string>& folders = {Fixture::kRoot}) {
    gui.reset();
    gui = std::make_unique<Gui>(tree, folders);
    gui->settle();
  }

  void edit_pike() const {
    gui->go_to("pike");
    gui->type("Hit points", "2");
    gui->settle();
  }

  void submit(const Change& change) const {
    gui->ui().submit(change);
    gui->settle();
  }

  const File& file(const std::string& path) const { return *gui->ui().tree().file({0, path}); }

  // The disk stays as it is two seconds from now, whatever the editor does as it ends.
  void crash() {
    gui->let_time_pass(2);
    const auto files = tree.disk.files;
    gui.reset();
    tree.disk.files = files;
  }

  void press_save() const { gui->press(ImGuiMod_Ctrl | ImGuiKey_S); }

  std::string picture{embedded::icon_png()};
  Fixture tree{{"pike.arc", pike_with(1)},
               {"pond/carp.arc", "Object carp\nend\n"},
               {"pond/carp.base.111.png", picture}};
  std::unique_ptr<Gui> gui;
};

}  // namespace arcsmith
