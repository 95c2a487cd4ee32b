#include "cli/core/content.hpp"
#include "cli/options/edit_options.hpp"
#include "edits/pictures/edit_parts.hpp"
#include "report/records/picture_report.hpp"
#include "workspace/outside_files.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_parts(const Arguments& arguments, const Console& console) {
  const auto edit = chosen_edit(arguments, {"--add", "--move-to", "--remove", "--apply"});
  if (!edit) return edit.error();
  if (const Result<> fit = arguments.only_with({"--force"}, "--remove"); !fit) return fit.error();
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const auto tile = find_or_suggest(**tree, Kind::archetype, arguments.text("NAME"));
  if (!tile) return tile.error();
  const Record head = outermost_object(*tile);
  const auto finish = [&](const Result<Change>& change) {
    return print_or_write(arguments, console, *tree, change);
  };
  if (*edit == "--remove") return finish(remove_part(**tree, *tile, arguments.has("--force")));
  if (*edit == "--apply") return finish(apply_to_all_parts(**tree, *tile, arguments.text(*edit)));
  if (!edit->empty()) {
    const auto offset = number_pair(arguments, *edit, ',');
    if (!offset) return offset.error();
    const TileOffset at{(*offset)[0], (*offset)[1]};
    return finish(*edit == "--add" ? add_part(**tree, head, at) : move_tile(**tree, *tile, at));
  }
  const PartLayout layout = part_layout_of(**tree, head, (*tree)->face_sets()[0].name,
                                           image_sizes_on(console.disk, **tree));
  console.out.write(arguments.wants("json") ? parts_json(layout).dump() + "\n"
                                            : parts_report(layout, console.out.style));
  return Exit::fine;
}

}  // namespace

Command parts_command() {
  return {"parts",
          "Show the tiles of an archetype and what they block, or edit them",
          with_write_options(
              {needed("NAME", "An archetype, or a part of one", "ARCH"),
               {"--add", "Add a part, this many tiles right and down from the head", "X,Y"},
               {"--move-to", "Move NAME there; a tile that is in the way trades places", "X,Y"},
               {"--remove", "Remove the part NAME"},
               {"--force", "Remove it although its name is used"},
               {"--apply", "Copy this field of NAME to the other tiles", "KEY"}}),
          {"arcsmith parts -C samples/world fen_wyrm",
           "arcsmith parts -C samples/world fen_wyrm --add=-1,0",
           "arcsmith parts -C samples/world fen_wyrm --apply race"},
          run_parts};
}

}  // namespace arcsmith
