#include <fmt/core.h>

#include <algorithm>

#include "cli/core/printing.hpp"
#include "cli/options/name_options.hpp"
#include "cli/options/question_options.hpp"
#include "formats/image/image.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/records/object_report.hpp"
#include "report/spreadsheet/spreadsheet.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

void warn_of_damaged_images(const Console& console, const Snapshot& tree, Record object) {
  std::vector<std::string> faces;
  for (const Appearance::Tile& tile : appearance_of(tree, object).tiles) {
    faces.push_back(tile.face);
    faces.insert(faces.end(), tile.frames.begin(), tile.frames.end());
  }
  std::ranges::sort(faces);
  faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
  for (const std::string& face : faces) {
    for (const File* image : images_of(tree, face, "")) {
      const Result<std::string> bytes = read_image(console.disk, tree, *image);
      const Result<ImageSize> size = bytes ? read_whole_png_size(*bytes) : bytes.error();
      if (size) continue;
      const Diagnostic damage{"bad-image", Severity::warning,   image->origin(), {},
                              0,           size.error().message};
      console.err.line(diagnostic_text(tree, damage, console.err.style));
    }
  }
}

Result<std::vector<Record>> objects_named(const Snapshot& tree, const std::string& name,
                                          bool artifact) {
  if (const Record archetype = tree.find(Kind::archetype, name); archetype && !artifact) {
    return std::vector{archetype};
  }
  std::vector<Record> artifacts = tree.definitions(Kind::artifact, name);
  std::ranges::reverse(artifacts);
  if (artifact && !artifacts.empty()) return artifacts;
  if (!artifacts.empty())
    return Error{fmt::format("'{}' is an artifact; add --kind artifact to see it", name)};
  if (!artifact && tree.find(Kind::list, name)) {
    return Error{
        fmt::format("'{0}' is a treasure list; 'arcsmith entries {0}' shows it, and 'arcsmith odds "
                    "{0}' what it drops",
                    name)};
  }
  return Error{unknown_name_message(tree, artifact ? Kind::artifact : Kind::archetype, name)};
}

Result<Exit> show_facts(const Arguments& arguments, const Console& console, const Snapshot& tree,
                        Kind kind) {
  const Result<CatalogRow> row = row_meant(arguments, tree, kind, arguments.text("NAME"));
  if (!row) return row.error();
  const Table facts = facts_table(tree, *row);
  print_table(arguments, console,
              fmt::format("{}: {}, {}", row->name, kind_name(kind),
                          tree.shown_path(row->record.file->origin())),
              facts,
              Json::object()
                  .set("name", row->name)
                  .set("is", kind_name(kind))
                  .set("file", tree.relative_path(row->record.file->origin())),
              "fields");
  return Exit::fine;
}

Result<ObjectsOnTiles> objects_to_show(const Snapshot& tree, const std::string& name, Kind kind) {
  if (!is_map_address(name) || tree.find(kind, name)) {
    const auto named = objects_named(tree, name, kind == Kind::artifact);
    if (!named) return named.error();
    return ObjectsOnTiles{nullptr, *named};
  }
  const Result<MapAddress> address = parse_address(name);
  Result<ObjectsOnTiles> found = address ? objects_at(tree, *address) : address.error();
  if (found && found->objects.empty()) return Error{fmt::format("nothing lies at {}", name)};
  return found;
}

Result<Exit> run_show(const Arguments& arguments, const Console& console) {
  const std::string name = arguments.text("NAME");
  const auto tree = open_for_name(arguments, console, name);
  if (!tree) return tree.error();
  const Kind kind = kind_asked(arguments, name);
  if (has_facts(kind)) return show_facts(arguments, console, **tree, kind);
  if (arguments.has("--at")) return Error{"--at chooses among formulae of one name"};
  const Result<ObjectsOnTiles> shown = objects_to_show(**tree, name, kind);
  if (!shown) return shown.error();
  for (const Record object : shown->objects) {
    warn_of_damaged_images(console, **tree, object);
    if (arguments.wants("json")) {
      console.out.json(object_json(**tree, object));
    } else if (wants_rows(arguments)) {
      print_rows(arguments, console, object_table(**tree, object),
                 object == shown->objects.front());
    } else {
      console.out.write(object_text(**tree, object, console.out.style));
    }
  }
  return Exit::fine;
}

}  // namespace

Command show_command() {
  return {
      "show",
      "Show an archetype, a map or another record, with its values in words",
      {needed("NAME",
              "An archetype or a part of one, a map such as /town/inn, or all on a tile: "
              "/town/inn:3,4",
              "ARCH"),
       {"--kind", "What NAME is", "KIND", "", {"archetype", "artifact", "map", "quest", "formula"}},
       at_option(),
       maps_option(),
       table_format_option()},
      {"arcsmith show -C samples/world bogling",
       "arcsmith show -C samples/world fen_wyrm --format json",
       "arcsmith show -C samples/world Smouldering --kind artifact",
       "arcsmith show -C samples/world --maps samples/maps /emberfen/barrow",
       ("arcsmith show -C samples/world --maps samples/maps "
        "/emberfen/barrow:7,2:barrow_wight/barrow_helm")},
      run_show,
      "After a tile, ':chest' chooses one object, ':chest#2' the second of several, and ':2' the "
      "second from the bottom. '/key' goes on into its inventory."};
}

}  // namespace arcsmith
