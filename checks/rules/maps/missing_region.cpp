#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_missing_region(const Survey& survey, const SurveyedMap& map, Findings& findings) {
  const File& file = map.file();
  const MapHeader& header = file.map_header();
  if (header.is_refused || map.is_style() || header.find(file.bytes(), "region") != nullptr) return;
  // A misspelt key is reported for that.
  const auto is_unknown = [&](const Line& line) {
    return find_map_header_key(file.text(line.key)) == nullptr;
  };
  if (std::ranges::any_of(header.lines, is_unknown)) return;
  for (const Subject& object : map.objects()) {
    const std::optional<SurveyedExit> way = survey_exit(survey, object);
    const File* next = way ? way->arrival.spot.map : nullptr;
    const std::string_view region =
        next != nullptr ? next->map_header().text(next->bytes(), "region") : "";
    const Record known = survey.tree().find(Kind::region, region);
    if (!known || read_integer(block_value(known, "fallback")) != 0) continue;
    findings
        .add(file, first_line_of(file, header.opening),
             fmt::format("the map has no 'region', but leads to one in '{}'", region))
        .unsafe_fix("Add the region", {insert_lines(file.bytes(), header.opening.end,
                                                    fmt::format("region {}\n", region))});
    return;
  }
}

}  // namespace

Rule missing_region_rule() {
  return {.name = "missing-region",
          .severity = Severity::warning,
          .fires_when =
              "A map has no `region`, though an exit leads from it into a region that is not the "
              "fallback.",
          .in_game = "It is in the fallback region, with that name and that jail.",
          .fix = "Adds the region that it leads to (a guess).",
          .check_map = check_missing_region};
}

}  // namespace arcsmith
