#include "cli/options/question_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "cli/options/name_options.hpp"
#include "formats/map/map_paths.hpp"
#include "report/records/diagnostic_report.hpp"
#include "search/facets.hpp"
#include "search/facts.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {

Result<SnapshotPtr> open_for_question(const Arguments& arguments, const Console& console,
                                      bool is_about_maps, HowToOpen opening) {
  const bool with_maps = is_about_maps || arguments.has("--maps");
  return open_layers(arguments, console,
                     with_maps ? layers_with_maps(arguments) : layers_of(arguments), opening);
}

Result<SnapshotPtr> open_for_name(const Arguments& arguments, const Console& console,
                                  const std::string& name) {
  Result<SnapshotPtr> tree =
      open_for_question(arguments, console, asks_about_maps(arguments, name));
  const auto has_it = [&](Kind kind) { return static_cast<bool>((*tree)->find(kind, name)); };
  if (!tree || (*tree)->layers().size() == layers_with_maps(arguments).size() ||
      std::ranges::any_of(std::array{Kind::archetype, Kind::list, Kind::artifact}, has_it))
    return tree;
  return open_for_question(arguments, console, true, {.warns = false});
}

Result<> check_has_maps(const Snapshot& tree) {
  return tree.maps_are_loaded() ? Result<>() : Error{"no maps are open; add --maps DIR"};
}

std::vector<const File*> maps_here(const Arguments& arguments, const Snapshot& tree) {
  std::vector<const File*> maps = maps_of(tree);
  std::erase_if(maps, [&](const File* map) { return !arguments.here.covers(map->origin()); });
  std::ranges::sort(maps, {}, &File::game_path);
  return maps;
}

Kind kind_asked(const Arguments& arguments, const std::string& name) {
  if (is_map_address(name) && !arguments.has("--kind")) {
    const Result<MapAddress> address = parse_address(name);
    if (address && !address->tile) return Kind::map;
  }
  return searched_kind(arguments.text("--kind")).value_or(Kind::archetype);
}

bool asks_about_maps(const Arguments& arguments, const std::string& name) {
  const std::string kind = arguments.accepts("--kind") ? arguments.text("--kind") : "";
  return is_map_address(name) || kind == kPlacedNoun || has_facts(searched_kind(kind));
}

Result<CatalogRow> row_meant(const Arguments& arguments, const Snapshot& tree, Kind kind,
                             const std::string& name) {
  if (kind == Kind::map) {
    const Result<const File*> map = map_named(tree, resolve_map_path("/", name));
    if (!map) return map.error();
    return catalog_row(tree, kind, {(*map)->game_path(), {*map, 0}});
  }
  std::vector<CatalogRow> rows = catalog_of(tree, kind);
  std::erase_if(rows, [&](const CatalogRow& row) { return row.name != name; });
  if (rows.empty()) return Error{unknown_name_message(tree, kind, name)};
  std::vector<std::string> places;
  for (const CatalogRow& row : rows) {
    places.push_back(place_text(tree, *row.record.file, row.record.block().opening));
    if (arguments.has("--at") ? arguments.text("--at") == places.back() : rows.size() == 1)
      return row;
  }
  return Error{fmt::format("'{}' stands at {}; choose one with --at", name, join(places, ", "))};
}

Result<AddressedObject> object_meant(const Arguments& arguments, const Snapshot& tree, Kind kind,
                                     const std::string& name) {
  if (is_map_address(name) && !tree.find(kind, name)) return object_at(tree, name);
  const Result<Record> record = arguments.accepts("--at")
                                    ? record_meant(arguments, tree, kind, name)
                                    : find_or_suggest(tree, kind, name);
  if (!record) return record.error();
  return AddressedObject{nullptr, *record};
}

}  // namespace arcsmith
