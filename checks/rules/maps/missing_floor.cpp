#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

bool has_floor(ObjectStack stack) { return std::ranges::any_of(stack, &StackedObject::is_floor); }

bool is_hole_in_floor(const SurveyedMap& map, MapTile tile) {
  constexpr std::array<MapTile, 4> kSides = {{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
  return std::ranges::all_of(kSides, [&](MapTile side) {
    const MapTile next{tile.x + side.x, tile.y + side.y};
    return !is_on_map(map.file(), next) || has_floor(map.at(next));
  });
}

// Rock, water and walls often fill their tile, and then need no floor.
bool is_scenery(const StackedObject& each) {
  const Subject& object = *each.object;
  return !object.flag("invisible") && !object.flag("alive") &&
         (object.flag("move_block") || (object.type() == 0 && object.flag("no_pick")));
}

void check_missing_floor(const Survey& survey, const SurveyedMap& map, Findings& findings) {
  const std::vector<MapTile> bare =
      map.tiles_where([](ObjectStack stack) { return !has_floor(stack); });
  std::vector<StackPlace> covered;
  std::vector<StackPlace> after_empty;
  for (const MapTile tile : bare) {
    if (!is_hole_in_floor(map, tile)) continue;
    if (!map.at(tile).empty()) {
      covered.push_back({tile});
    } else if (const MapTile south{tile.x, tile.y + 1};
               !map.at(south).empty() && landing_at(survey, {&map.file(), tile}).is_empty) {
      // The missing floor belongs before the southern tile's objects in the file, so report it
      // there.
      after_empty.push_back({south});
    }
  }
  map.visit(covered, [&](const StackPlace& place, const Subject& object) {
    Finding& finding = findings.add(object.file(), object.object().name,
                                    fmt::format("there is no floor under '{}'", object.name()));
    if (std::ranges::any_of(map.at(place.tile), is_scenery))
      finding.as(Severity::hint).in_game("Black shows where its picture does not fill the tile.");
  });
  map.visit(after_empty, [&](const StackPlace& /*place*/, const Subject& object) {
    findings.add(object.file(), object.object().name, "the tile north of this one is empty");
  });
}

}  // namespace

Rule missing_floor_rule() {
  return {.name = "missing-floor",
          .severity = Severity::warning,
          .fires_when =
              "A tile has no floor, though all beside it have one. Under a wall or other scenery "
              "it is a hint.",
          .in_game = "Players see a black hole there.",
          .check_map = check_missing_floor};
}

}  // namespace arcsmith
