#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// As an index of MapHeader::has_neighbour. Nothing if all is on the map.
std::optional<size_t> edge_crossed(const MapHeader& map, TileBounds tiles, int64_t right,
                                   int64_t down, bool follows_tiling) {
  const std::array crosses{tiles.least[1] + down < 0, tiles.most[0] + right >= map.width,
                           tiles.most[1] + down >= map.height, tiles.least[0] + right < 0};
  for (size_t edge = 0; edge < crosses.size(); ++edge) {
    if (crosses.at(edge) && !(follows_tiling && map.has_neighbour.at(edge))) return edge;
  }
  return std::nullopt;
}

void check_outside_map(const Survey& survey, const Subject& object, Findings& findings) {
  const MapHeader& map = object.file().map_header();
  if (map.width <= 0 || map.height <= 0) return;
  const TileBounds tiles = object.file().bounds_of(object.object());
  if (const auto edge = edge_crossed(map, tiles, 0, 0, false)) {
    findings.add(
        object.file(), object.span_of(*edge % 2 == 0 ? "y" : "x"),
        fmt::format("the object lies outside the map, which is {} x {}", map.width, map.height));
    return;
  }
  const Subject* head = object.archetype();
  if (head == nullptr || head->object().parts.empty()) return;
  for (const Record part : parts_of(survey.tree(), head->record())) {
    const Subject& offset = survey.subject(part);
    if (!edge_crossed(map, tiles, offset.number("x"), offset.number("y"), true)) continue;
    findings
        .add(object.file(), object.object().name,
             fmt::format("its part '{}' lies beyond an edge of the map that has no neighbour",
                         offset.name()))
        .in_game("The server aborts when it loads the map.");
    return;
  }
}

}  // namespace

Rule outside_map_rule() {
  return {
      .name = "outside-map",
      .severity = Severity::error,
      .fires_when =
          "An object lies outside its map, or a part of it beyond an edge that has no `tile_path`.",
      .in_game = "The server logs an error, and moves the object to the nearest edge.",
      .check_placed = check_outside_map};
}

}  // namespace arcsmith
