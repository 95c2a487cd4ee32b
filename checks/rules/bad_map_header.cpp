#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_bad_map_header(const Survey& /*survey*/, const File& file, Findings& findings) {
  if (file.format() != Format::map || has_misread_line(file, {0, 3})) return;
  const MapHeader& header = file.map_header();
  if (header.is_closed && header.width > 0 && header.height > 0) return;
  findings.add(
      file, first_line_of(file, {}),
      header.is_closed ? "the header needs a 'width' and a 'height'" : "the header has no 'end'");
}

}  // namespace

Rule bad_map_header_rule() {
  return {
      .name = "bad-map-header",
      .severity = Severity::error,
      .fires_when = "The header of a map has no `end`, `width` or `height`.",
      .in_game = "The server refuses the map, or takes its first object for a part of the header.",
      .check_file = check_bad_map_header};
}

}  // namespace arcsmith
