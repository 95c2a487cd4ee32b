#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "checks/core/survey.hpp"
#include "world/maps/exits.hpp"

namespace arcsmith {

// What a player on foot finds on a tile of any map.
struct Landing {
  bool is_empty = false;     // Nothing lies there, though the map is laid out.
  bool has_machine = false;  // A machine may bring an exit there, or take one away.
  std::string_view exit;     // The archetype of an exit on the tile. Empty for none.
  std::string_view wall;     // The archetype that blocks the tile and never opens. Empty for none.

  bool is_bad() const { return is_empty || (!wall.empty() && exit.empty()); }
  // "in 'wall'", for one that is bad.
  std::string in_words() const;
};

// An exit, a teleporter or a player changer on a map, and where it takes a player.
struct SurveyedExit {
  const Subject& object;
  MapExit exit;
  Arrival arrival;
  std::optional<Landing> landing;  // If it leads to a tile of which it gives both coordinates.

  // The line of its `hp` or `sp`, or else of its path.
  Span span() const { return object.span_of_first({"hp", "sp", "slaying"}); }
  // "3,4 of '../inn'". With the path as it is written, the copies of a map have equal findings.
  std::string destination_in_words() const;
  Splices leading_to(MapTile tile) const;
};

// Nothing if the object is not such an exit.
std::optional<SurveyedExit> survey_exit(const Survey& survey, const Subject& object);

Landing landing_at(const Survey& survey, MapSpot spot);

// Gives a sample of each exit that leads back from the map on which `way` arrives.
void visit_ways_back(
    const Survey& survey, const SurveyedExit& way,
    const std::function<void(const Subject& object, const MapExit& back)>& visitor);

// Whether it is stairs or a ladder by its archetype's name, and the map gives it no other looks.
bool is_stairs(const Subject& exit);

}  // namespace arcsmith
