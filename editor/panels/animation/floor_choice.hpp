#pragma once

#include <string>

#include "editor/widgets/name_picker.hpp"

namespace arcsmith {

// A row that picks the floor on which a picture is shown.
class FloorChoice {
 public:
  void draw(Ui& ui);
  // Empty for none.
  const std::string& face() const { return floor_; }

 private:
  std::string floor_;
  NamePicker picker_;
};

}  // namespace arcsmith
