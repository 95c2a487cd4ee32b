#include <fmt/core.h>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_exit_one_coordinate(const Survey& /*survey*/, const SurveyedExit& way,
                               Findings& findings) {
  const MapTile to = way.exit.to;
  if (way.exit.is_random() || !way.exit.has_path || (to.x < 0) == (to.y < 0)) return;
  const std::string_view lacking = to.x < 0 ? "hp" : "sp";
  findings
      .add(way.object.file(), way.object.span_of_first({lacking, "hp", "sp"}),
           fmt::format("the exit gives only {} of its destination; '{}' is {}",
                       to.x < 0 ? "the y" : "the x", lacking, std::min(to.x, to.y)))
      .unsafe_fix(fmt::format("Write '{} 0'", lacking), way.object.put(lacking, "0"));
}

}  // namespace

Rule exit_one_coordinate_rule() {
  return {.name = "exit-one-coordinate",
          .severity = Severity::warning,
          .fires_when = "An exit sets one of `hp` and `sp`, and leaves the other at -1.",
          .in_game =
              "The other counts as 0, so players arrive at the edge of the map and not at its "
              "entry point.",
          .fix = "Writes 0 for the other (a guess).",
          .check_exit = check_exit_one_coordinate};
}

}  // namespace arcsmith
