#include <algorithm>
#include <array>

#include "base/parallel.hpp"
#include "cli/core/content.hpp"
#include "report/records/object_report.hpp"
#include "report/records/world_dump.hpp"
#include "world/maps/tiling.hpp"
#include "world/names/uses.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

constexpr std::array<std::string_view, 4> kPartsOfWorld = {"maps", "quests", "formulae", "regions"};

void dump_maps(const Console& console, const Snapshot& tree) {
  const Regions regions(tree);
  std::vector<const File*> maps = maps_of(tree);
  std::erase_if(maps, [](const File* map) { return map->map_header().is_refused; });
  std::vector<std::string> lines(maps.size());
  run_in_parallel(maps.size(), [&](size_t task, size_t /*worker*/) {
    lines[task] = dump_map(tree, regions, *maps[task]).dump();
  });
  for (const std::string& line : lines) console.out.line(line);
}

Result<Exit> dump_part_of_world(const Console& console, const Snapshot& tree,
                                std::string_view part) {
  if (part == "maps" && !has_maps(tree))
    return Error{"no maps are open; name their folder with --maps"};
  if (part == "maps") {
    dump_maps(console, tree);
  } else if (part == "quests") {
    for (const Quest& quest : quests_of(tree)) console.out.line(dump_quest(quest).dump());
  } else if (part == "formulae") {
    for (const Formula& formula : formulae_of(tree)) console.out.line(dump_formula(formula).dump());
  } else {
    const Regions regions(tree);
    for (const Region& region : regions.all()) console.out.line(dump_region(region).dump());
  }
  return Exit::fine;
}

Result<Exit> run_dump(const Arguments& arguments, const Console& console) {
  const std::vector<std::string>& names = arguments.all("NAME");
  const bool may_be_of_world = names.size() == 1 && std::ranges::count(kPartsOfWorld, names[0]) > 0;
  const auto tree =
      open_layers(arguments, console,
                  may_be_of_world || arguments.has("--maps") ? layers_with_maps(arguments)
                                                             : layers_of(arguments),
                  {.sweeps = names.empty()});
  if (!tree) return tree.error();
  if (may_be_of_world && (has_maps(**tree) || !(*tree)->find(Kind::archetype, names[0])))
    return dump_part_of_world(console, **tree, names[0]);
  std::vector<Record> wanted;
  for (const std::string& name : names) {
    const auto archetype = find_or_suggest(**tree, Kind::archetype, name);
    if (!archetype) return archetype.error();
    wanted.push_back(*archetype);
  }
  if (wanted.empty()) {
    for (const NamedRecord& head : head_archetypes(**tree)) {
      if (arguments.here.covers(head.record.file->origin())) wanted.push_back(head.record);
    }
  }
  for (const Record archetype : wanted) console.out.line(dump_archetype(**tree, archetype).dump());
  return Exit::fine;
}

}  // namespace

Command dump_command() {
  return {
      "dump",
      "Print each archetype, map or quest as the server loads it, in lines of JSON",
      {{.name = "NAME",
        .help = "Archetypes to print (default: all), or one of: maps, quests, formulae, regions",
        .value_name = "ARCH",
        .repeats = true},
       {"--format", format_option().help, "FORMAT", "", {"json"}},
       maps_option()},
      {"arcsmith dump -C samples/world", "arcsmith dump -C samples/world bogling",
       "arcsmith dump -C samples/legacy/arch --maps samples/legacy/maps maps"},
      run_dump};
}

}  // namespace arcsmith
