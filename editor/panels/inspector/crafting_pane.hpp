#pragma once

#include <string>

#include "editor/context/ui.hpp"
#include "editor/widgets/live_job.hpp"
#include "game/crafting/crafting.hpp"

namespace arcsmith {

// The formulae that make an item, and those that it goes into. It draws nothing if there are none.
class CraftingPane {
 public:
  void draw(Ui& ui, Record archetype);

 private:
  LiveJob<CraftingWithItem, std::string> job_;
};

}  // namespace arcsmith
