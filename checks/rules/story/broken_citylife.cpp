#include <fmt/core.h>

#include <vector>

#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "formats/map/map_paths.hpp"

namespace arcsmith {
namespace {

void check_place_of_citylife(const File& file, const Line& line, const File* map,
                             Findings& findings) {
  std::vector<int64_t> numbers;
  for (const std::string_view word : words_of(file.text(line.value)))
    numbers.push_back(read_integer(word));
  const bool is_zone = numbers.size() == 4;
  if (!is_zone && numbers.size() != 2) return;
  const MapTile first{numbers[0], numbers[1]};
  const MapTile last = is_zone ? MapTile{numbers[2] - 1, numbers[3] - 1} : first;
  if (last.x < first.x || last.y < first.y) {
    findings.add(file, line.value, "the zone is empty, as its ends are not past its start");
  } else if (map != nullptr && (!is_on_map(*map, first) || !is_on_map(*map, last))) {
    findings
        .add(file, line.value,
             fmt::format("the {} is not within '{}', which is {} x {}", file.text(line.key),
                         map->game_path(), map->map_header().width, map->map_header().height))
        .in_game("People appear on another map, or not at all.");
  }
}

void check_broken_citylife(const Survey& survey, const File& file, Findings& findings) {
  if (file.format() != Format::citylife) return;
  for (const Block& town : file.parsed().blocks) {
    if (has_misread_line(file, town.whole())) continue;
    for (const std::string_view key : {"population", "zone", "point", "arch"}) {
      const Line* line = file.last_line(town.lines, key);
      if (line == nullptr || (key == "population" && read_integer(file.text(line->value)) <= 0))
        findings.add(file, town.name, fmt::format("'{}' has no '{}'", file.text(town.name), key));
    }
    const File* map = find_map(survey.tree(), resolve_map_path("/", file.text(town.name)));
    for (const Line& line : town.lines) {
      if (file.text(line.key) == "population" && &line != file.last_line(town.lines, "population"))
        findings
            .add(file, line.key,
                 "a later 'population' replaces this one; a 'map' line may be missing before it")
            .as(Severity::hint)
            .in_game("The people of both towns appear in this one.");
      if (file.text(line.key) == "zone" || file.text(line.key) == "point")
        check_place_of_citylife(file, line, map, findings);
    }
  }
}

}  // namespace

Rule broken_citylife_rule() {
  return {
      .name = "broken-citylife",
      .severity = Severity::warning,
      .fires_when =
          "A town of a `.citylife` file lacks its population, a zone, a point or an archetype, or "
          "has a zone or a point that is empty or outside its map. A second population is a hint.",
      .in_game = "The server divides by zero and crashes when it adds people to the town.",
      .check_file = check_broken_citylife};
}

}  // namespace arcsmith
