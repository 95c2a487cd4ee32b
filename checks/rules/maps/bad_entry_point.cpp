#include <fmt/core.h>

#include <algorithm>

#include "checks/rules/rules.hpp"
#include "edits/maps/written_map.hpp"

namespace arcsmith {
namespace {

void check_bad_entry_point(const Survey& survey, const SurveyedMap& map, Findings& findings) {
  const File& file = map.file();
  const MapHeader& header = file.map_header();
  if (header.is_refused || map.is_style()) return;
  const MapTile entry = entry_of(file);
  const bool blames_x = entry.y >= 0 && entry.y < header.height;
  const Line* line = header.find(file.bytes(), blames_x ? "enter_x" : "enter_y");
  if (line == nullptr) line = header.find(file.bytes(), "enter_y");
  const Span span = line != nullptr ? Span{line->key.begin, line->value.end}
                                    : first_line_of(file, header.opening);
  if (!follow_tiling(survey.tree(), file, entry)) {
    findings
        .add(file, span,
             fmt::format("the entry point {} lies outside the map, which is {} x {}",
                         tile_text(entry), header.width, header.height))
        .in_game("An exit that asks for the entry point is closed.");
    return;
  }
  // Tiled maps of open country need no entry point.
  if (std::ranges::count(header.has_neighbour, true) > (line == nullptr ? 0 : 1)) return;
  if (const Landing landing = landing_at(survey, {&file, entry}); landing.is_bad()) {
    findings.add(
        file, span,
        line == nullptr
            ? fmt::format("the map has no entry point, and 0,0 is {}", landing.in_words())
            : fmt::format("the entry point {} is {}", tile_text(entry), landing.in_words()));
  }
}

}  // namespace

Rule bad_entry_point_rule() {
  return {
      .name = "bad-entry-point",
      .severity = Severity::warning,
      .fires_when =
          "A map's `enter_x` and `enter_y` lie outside it, in a wall or where there is no floor.",
      .in_game =
          "Whoever comes by an exit with -1, -1, from a random map or by a DM's command is put on "
          "a free tile nearby, which may be behind the wall.",
      .check_map = check_bad_entry_point};
}

}  // namespace arcsmith
