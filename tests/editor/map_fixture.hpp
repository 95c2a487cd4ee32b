#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "tests/editor/support/gui.hpp"
#include "world/maps/stacks.hpp"

namespace arcsmith {

// The sample world with its town.
class InTown : public testing::Test {
 protected:
  InTown() {
    tree.copy_in(samples_folder() + "/world");
    tree.copy_in(samples_folder() + "/maps", "/maps");
  }

  void start(const std::string& map = "") {
    gui = std::make_unique<Gui>(tree, std::vector<std::string>());
    gui->editor().open_wanted({{Fixture::kRoot}, {"/maps"}});
    gui->frames(3);
    gui->settle();
    if (!map.empty()) gui->ui().open(Kind::map, map);
    gui->settle();
  }

  ImRect box_of(const std::string& item) {
    for (const Screen::Item& each : gui->screen().items) {
      if (gui->screen().name_of(each) == item) return each.box;
    }
    throw std::runtime_error(item + " is not on the screen");
  }

  // The middle of a tile of the open map.
  ImVec2 at(int x, int y) {
    ImVec2 centre;
    float side = 0;
    std::istringstream(gui->ui().active_place()->argument) >> centre.x >> centre.y >> side;
    return box_of("Map canvas").GetCenter() +
           (ImVec2(static_cast<float>(x), static_cast<float>(y)) + ImVec2(0.5F, 0.5F) - centre) *
               side;
  }

  // Scrolls the list under the pointer until it has the target.
  void scroll_to(const Gui::Target& target, ImVec2 over) {
    gui->hover_at(over);
    for (int notches = 0; notches < 200 && !gui->has(target); ++notches) {
      ImGui::GetIO().AddMouseWheelEvent(0, notches == 0 ? 1000 : -1);
      gui->frames(2);
    }
  }
  void choose_from(const Gui::Target& picker, const std::string& name) {
    gui->click(picker);
    scroll_to(name, GImGui->OpenPopupStack.back().Window->Rect().GetCenter());
    gui->click(name);
  }
  void find_in_browser(const std::string& name) { scroll_to(name, {140, 500}); }

  std::string open_map() { return gui->ui().active_place()->name; }
  std::string bytes_of(const std::string& map) { return find_map(gui->ui().tree(), map)->bytes(); }
  size_t steps() { return gui->ui().workspace().done().size(); }

  // Of the open map, from the bottom up.
  std::string stack(int x, int y) {
    const MapStacks stacks(gui->ui().tree(), *find_map(gui->ui().tree(), open_map()));
    std::vector<std::string> names;
    for (const int index : stacks.at({x, y}))
      names.emplace_back(stacks.objects()[index].record.object_name());
    return join(names, " ");
  }

  Fixture tree;
  std::unique_ptr<Gui> gui;
};

}  // namespace arcsmith
