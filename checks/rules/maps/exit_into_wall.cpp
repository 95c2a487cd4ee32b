#include <fmt/core.h>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_exit_into_wall(const Survey& survey, const SurveyedExit& way, Findings& findings) {
  if (!way.landing || !way.landing->is_bad()) return;
  // Machines move their boulders and their waste to where no player comes.
  if (!way.exit.has_path && (way.object.find("connected") != nullptr ||
                             way.object.flag("invisible") || way.object.real("speed") == 0))
    return;
  Finding& finding = findings.add(
      way.object.file(), way.span(),
      fmt::format("it leads to {}, {}", way.destination_in_words(), way.landing->in_words()));
  if (way.landing->is_empty) finding.in_game("Players arrive in a void.");
  const MapTile swapped{way.exit.to.y, way.exit.to.x};
  if (way.arrival.how == Arrival::How::at_place &&
      !landing_at(survey, {way.arrival.spot.map, swapped}).exit.empty())
    finding.unsafe_fix("Swap x and y", way.leading_to(swapped));
}

}  // namespace

Rule exit_into_wall_rule() {
  return {.name = "exit-into-wall",
          .severity = Severity::warning,
          .fires_when =
              "An exit or a teleporter leads to a tile that is empty, or is blocked by something "
              "that never opens and has no exit.",
          .in_game =
              "Players are put on a free tile nearby, which may be behind the wall, or are stuck "
              "if there is none.",
          .fix = "Swaps x and y, if an exit lies there (a guess).",
          .check_exit = check_exit_into_wall};
}

}  // namespace arcsmith
