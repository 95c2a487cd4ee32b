#include <fmt/core.h>

#include <algorithm>

#include "cli/core/content.hpp"
#include "formats/image/image.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/records/object_report.hpp"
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

Result<Exit> run_show(const Arguments& arguments, const Console& console) {
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const auto objects =
      objects_named(**tree, arguments.text("NAME"), arguments.text("--kind") == "artifact");
  if (!objects) return objects.error();
  for (const Record object : *objects) {
    warn_of_damaged_images(console, **tree, object);
    if (arguments.wants("json")) {
      console.out.line(object_json(**tree, object).dump());
    } else {
      console.out.write(object_text(**tree, object, console.out.style));
    }
  }
  return Exit::fine;
}

}  // namespace

Command show_command() {
  return {"show",
          "Show an archetype or artifact with its values in words",
          {needed("NAME", "An archetype, a part of one, or an artifact", "ARCH"),
           {"--kind", "What NAME is", "KIND", "", {"archetype", "artifact"}},
           format_option()},
          {"arcsmith show -C samples/world bogling",
           "arcsmith show -C samples/world fen_wyrm --format json",
           "arcsmith show -C samples/world Smouldering --kind artifact"},
          run_show};
}

}  // namespace arcsmith
