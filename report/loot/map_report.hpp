#pragma once

#include <span>
#include <string>

#include "game/loot/map_case.hpp"
#include "game/loot/places.hpp"
#include "game/loot/touched_maps.hpp"
#include "report/words/table.hpp"

// Loot in maps.
namespace arcsmith {

Table places_table(const Snapshot& tree, std::span<const ItemPlace> places);

// "7 monsters, 4,605 experience"
std::string prey_text(const Prey& prey);

Table touched_maps_table(std::span<const TouchedMap> maps);

}  // namespace arcsmith
