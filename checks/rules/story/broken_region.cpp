#include <fmt/core.h>

#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "edits/maps/written_map.hpp"
#include "formats/map/map_paths.hpp"
#include "world/regions/regions.hpp"

namespace arcsmith {
namespace {

bool is_own_ancestor(const Regions& regions, const Region& region) {
  const Region* parent = regions.find(region.parent);
  for (size_t steps = 0; parent != nullptr && parent != &region && steps < regions.all().size();
       ++steps)
    parent = regions.find(parent->parent);
  return parent == &region;
}

void check_jail(const Survey& survey, const Region& region, Findings& findings) {
  const File* map =
      region.jail ? find_map(survey.tree(), resolve_map_path("/", region.jail->map)) : nullptr;
  if (map == nullptr || !region.jail || map->map_header().is_refused) return;
  const MapTile cell{region.jail->x, region.jail->y};
  if (cell == MapTile{-1, -1} || follow_tiling(survey.tree(), *map, cell)) return;
  const File& file = *region.record.file;
  findings
      .add(file, file.span_of(region.jail->map),
           fmt::format("the cell {} lies outside the jail's map", tile_text(cell)))
      .in_game("Prisoners are put at the map's entry point.");
}

void check_broken_region(const Survey& survey, const File& file, Findings& findings) {
  if (file.format() != Format::regions || file.definitions().empty() || !file.problems().empty())
    return;
  const Regions regions(survey.tree());
  const Span first = file.parsed().blocks.front().name;
  if (const File& read = *regions.all().front().record.file; &read != &file) {
    findings.add(file, first, fmt::format("the server reads only the regions of '{}'", read.path()))
        .in_game("These are unknown.");
    return;
  }
  if (regions.fallback() == nullptr)
    findings.add(file, first, "no region has 'fallback 1'")
        .in_game("A map without a known region has none, and the server logs an error.");
  for (const Region& region : regions.all()) {
    if (region.parent == trim(block_value(region.record, "parent")) &&
        is_own_ancestor(regions, region))
      findings.add(file, region.record.block().name,
                   fmt::format("'{}' is among its own parents", region.name));
    check_jail(survey, region, findings);
  }
}

}  // namespace

Rule broken_region_rule() {
  return {.name = "broken-region",
          .severity = Severity::warning,
          .fires_when =
              "A region is among its own parents or has a jail outside its map, no region is the "
              "fallback, or a second file defines regions.",
          .in_game =
              "The server hangs when it looks for a name, a text or a jail that none of them has.",
          .check_file = check_broken_region};
}

}  // namespace arcsmith
