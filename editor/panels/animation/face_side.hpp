#pragma once

#include <string>
#include <vector>

#include "editor/panels/animation/floor_choice.hpp"

namespace arcsmith {

// Beside a face: the picture as it stands on a map, and the other faces of its name.
class FaceSide {
 public:
  void draw(Ui& ui, const std::string& face);

 private:
  void draw_stage(Ui& ui, const std::string& face);

  FloorChoice floor_;
  bool repeats_ = false;
  Derived<std::vector<std::string>, std::string> family_;
};

}  // namespace arcsmith
