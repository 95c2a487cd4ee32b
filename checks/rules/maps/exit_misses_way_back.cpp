#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "checks/rules/rules.hpp"
#include "edits/maps/written_map.hpp"
#include "world/maps/placed.hpp"

namespace arcsmith {
namespace {

// In steps, to the nearest tile that the object or one of its parts may be on.
int64_t steps_to(const Survey& survey, MapTile from, const Subject& object) {
  const TileBounds heads = object.file().bounds_of(object.object());
  MapTile far{heads.most[0], heads.most[1]};
  for (const Record part : added_parts(survey.tree(), Glance(survey.tree(), object.record()))) {
    const Subject& offset = survey.subject(part);
    far = {std::max(far.x, heads.most[0] + offset.number("x")),
           std::max(far.y, heads.most[1] + offset.number("y"))};
  }
  return std::max({heads.least[0] - from.x, from.x - far.x, heads.least[1] - from.y, from.y - far.y,
                   int64_t{0}});
}

void check_exit_misses_way_back(const Survey& survey, const SurveyedExit& way, Findings& findings) {
  // A door often leads a few steps into its room.
  constexpr int64_t kNear = 5;
  const File& here = way.object.file().whole();
  const MapSpot spot = way.arrival.spot;
  if (!way.landing || way.landing->is_bad() || !way.landing->exit.empty() ||
      way.landing->has_machine || spot.map == &here)
    return;
  std::optional<MapTile> partner;
  bool are_stairs = false;
  int64_t nearest = INT64_MAX;
  visit_ways_back(survey, way, [&](const Subject& object, const MapExit& back) {
    nearest = std::min(nearest, steps_to(survey, spot.tile, object));
    const int64_t miss = steps_to(survey, back.to, way.object);
    if (are_stairs || miss > 1) return;
    partner = back.tile;
    are_stairs = miss == 0 && is_stairs(object) && is_stairs(way.object);
  });
  if (!partner || nearest <= (are_stairs ? 1 : kNear) ||
      landing_at(survey, {spot.map, *partner}).has_machine)
    return;
  findings
      .add(way.object.file(), way.span(),
           fmt::format("it leads to {}, but the exit that leads back here is at {}",
                       way.destination_in_words(), tile_text(*partner)))
      .as(are_stairs ? Severity::warning : Severity::hint)
      .unsafe_fix("Lead to " + tile_text(*partner), way.leading_to(*partner));
}

}  // namespace

Rule exit_misses_way_back_rule() {
  return {.name = "exit-misses-way-back",
          .severity = Severity::warning,
          .fires_when =
              "Stairs lead neither to nor beside the stairs that come back right to them. For "
              "other exits it is a hint, from 6 tiles on.",
          .in_game =
              "Players who turn round find no way back, or come out of another door than they went "
              "in by.",
          .fix = "Leads it to the exit that comes back (a guess).",
          .check_exit = check_exit_misses_way_back};
}

}  // namespace arcsmith
