#include <fmt/core.h>

#include <array>
#include <optional>

#include "base/text.hpp"
#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

// "up", "down" or nothing.
std::string_view way_of_stairs(const Subject& exit) {
  if (!is_stairs(exit)) return {};
  for (const std::string_view word : words_of(exit.name(), "_")) {
    if (word == "up" || word == "down") return word;
  }
  return {};
}

void check_stairs_disagree(const Survey& survey, const SurveyedExit& way, Findings& findings) {
  // A way over a ridge goes up from both sides.
  if (!way.landing || way.arrival.spot.map == &way.object.file().whole() ||
      way.arrival.spot.map->map_header().has_neighbour != std::array<bool, 4>{})
    return;
  const std::string_view own = way_of_stairs(way.object);
  if (own.empty() || way.landing->exit.find(own) == std::string_view::npos) return;
  bool goes_same_way = false;
  visit_ways_back(survey, way, [&](const Subject& object, const MapExit& /*back*/) {
    goes_same_way =
        goes_same_way || (object.name() == way.landing->exit && way_of_stairs(object) == own);
  });
  if (goes_same_way)
    findings.add(way.object.file(), way.object.object().name,
                 fmt::format("these stairs go {}, and so do those that come back from '{}'", own,
                             way.object.text("slaying")));
}

}  // namespace

Rule stairs_disagree_rule() {
  return {.name = "stairs-disagree",
          .severity = Severity::warning,
          .fires_when =
              "Stairs or ladders lead to each other, and by the names of their archetypes both go "
              "up, or both down.",
          .in_game = "Players climb up to get back down.",
          .check_exit = check_stairs_disagree};
}

}  // namespace arcsmith
