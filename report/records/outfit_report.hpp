#pragma once

#include <string>
#include <vector>

#include "game/items/outfit.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// "Item power 9 of 10"
std::string outfit_power_text(const Outfit& outfit);
// The item's bonuses, including its magic.
std::string outfit_bonuses_text(const Outfit::Item& item);

Table outfit_items_table(const Outfit& outfit);
Table outfit_slots_table(const Outfit& outfit);
Json outfit_json(const Outfit& outfit);
Table equipment_table(const std::vector<Equipment>& equipment);

// Where a body slot is drawn on a figure.
struct FigureSlot {
  const Field* field = nullptr;
  int row = 0;
  int column = 0;
};
const std::vector<FigureSlot>& figure_slots();

}  // namespace arcsmith
