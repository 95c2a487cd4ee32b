#include <fmt/core.h>

#include <array>
#include <string>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

constexpr std::array<std::string_view, 4> kEdgeNames = {"north", "east", "south", "west"};

void check_bad_tiling(const Survey& survey, const SurveyedMap& map, Findings& findings) {
  const File& file = map.file();
  const MapHeader& own = file.map_header();
  for (size_t edge = 0; edge < kTilePathKeys.size() && !own.is_refused; ++edge) {
    const File* neighbour = neighbour_of(survey.tree(), file, edge);
    if (neighbour == nullptr) continue;
    const Span span = own.find(file.bytes(), kTilePathKeys.at(edge))->value;
    const size_t opposite = (edge + 2) % kTilePathKeys.size();
    const std::string back = neighbour_path(*neighbour, opposite);
    const auto length = edge % 2 == 0 ? &MapHeader::width : &MapHeader::height;
    if (back.empty()) {
      findings.add(
          file, span,
          fmt::format("'{}' lies to the {}, but has no '{}' that leads back",
                      neighbour->game_path(), kEdgeNames.at(edge), kTilePathKeys.at(opposite)));
    } else if (back != file.game_path()) {
      // A path that leads nowhere is reported where it stands.
      if (find_map(survey.tree(), back) == nullptr) continue;
      findings.add(
          file, span,
          fmt::format("'{}' lies to the {}, but has '{}' to its {}", neighbour->game_path(),
                      kEdgeNames.at(edge), back, kEdgeNames.at(opposite)));
    } else if (own.*length != neighbour->map_header().*length) {
      findings
          .add(file, span,
               fmt::format("the edge is {} tiles long here, and {} in '{}'", own.*length,
                           neighbour->map_header().*length, neighbour->game_path()))
          .in_game("A part of the edge leads nowhere.");
    }
  }
}

}  // namespace

Rule bad_tiling_rule() {
  return {
      .name = "bad-tiling",
      .severity = Severity::warning,
      .fires_when =
          "The map in a `tile_path` does not name this one at its opposite edge, or their common "
          "edge has two lengths.",
      .in_game =
          "Whoever steps over the edge cannot step back, and monsters and spells lose their way.",
      .check_map = check_bad_tiling};
}

}  // namespace arcsmith
