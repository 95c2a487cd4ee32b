#include <fmt/core.h>

#include "cli/core/content.hpp"
#include "cli/core/write_change.hpp"
#include "cli/options/edit_options.hpp"
#include "cli/options/map_options.hpp"
#include "cli/options/name_options.hpp"
#include "edits/names/rearranging.hpp"
#include "report/names_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

std::vector<Option> rearranging_options(std::vector<Option> own, bool takes_maps = false) {
  return with_write_options(name_options(std::move(own), takes_maps));
}

Result<Exit> run_duplicate(const Arguments& arguments, const Console& console) {
  const auto opened = open_named(arguments, console, layers_of(arguments), NameNeed::one_record);
  if (!opened) return opened.error();
  const auto& [tree, named] = *opened;
  return finish_record_edit(
      arguments, console, tree,
      duplicate_record(*tree, named, arguments.text("NEW"),
                       arguments.has("--in") ? arguments.here.from_top(arguments.text("--in")) : "",
                       images_from(console.disk, *tree)));
}

Result<Exit> run_move(const Arguments& arguments, const Console& console) {
  const Result<MapAddress> address = parse_address(arguments.text("NAME"));
  if (address && address->tile) return move_on_map(arguments, console);
  if (arguments.has("--area") || arguments.has("--copy"))
    return Error{"--area and --copy are for a tile of a map, as /town/inn:3,4"};
  const auto opened = open_named(arguments, console, layers_of(arguments), NameNeed::one_record);
  if (!opened) return opened.error();
  const auto& [tree, named] = *opened;
  const bool with_files = arguments.has("--with-files");
  if (with_files && named.kind == Kind::face)
    return Error{"--with-files is not for a face, whose images always move"};
  Result<RecordEdit> edit = move_record(*tree, named, arguments.here.from_top(arguments.text("TO")),
                                        with_files, images_from(console.disk, *tree));
  if (const auto files = companion_files(*tree, named); edit && !with_files && !files.empty()) {
    edit->notes.push_back(
        fmt::format("--with-files takes along {} of the same name.", counted_size(files, "file")));
  }
  return finish_record_edit(arguments, console, tree, std::move(edit));
}

// In a subfolder, a name means the record there, even if a later one outside overrides it.
Named as_meant_here(const Arguments& arguments, const Snapshot& tree, Named named) {
  for (const Record record : tree.definitions(named.kind, named.name)) {
    if (!named.only && arguments.here.covers(record.file->origin())) named.only = record;
  }
  return named;
}

Result<Exit> run_delete(const Arguments& arguments, const Console& console) {
  const auto opened =
      open_named(arguments, console, layers_with_maps(arguments), NameNeed::one_record);
  if (!opened) return opened.error();
  const auto& [tree, named] = *opened;
  const Result<> sees_all = check_maps_are_not_missed(arguments, console, *tree);
  const Result<RecordEdit> edit = sees_all
                                      ? delete_record(*tree, as_meant_here(arguments, *tree, named),
                                                      images_from(console.disk, *tree))
                                      : sees_all.error();
  const bool refused = edit && !edit->left.empty() && !arguments.has("--force");
  if (!refused) {
    return finish_record_edit(arguments, console, tree, edit,
                              {"These lines then name nothing:", true});
  }
  const Table uses = left_lines_table(*tree, edit->left);
  console.out.write(arguments.wants("json")
                        ? WriteOutcome().added_to(left_and_notes_json(*tree, *edit)).dump() + "\n"
                        : uses.text(console.out.style, "", false));
  for (const std::string& note : edit->notes) console.note(note);
  console.error(fmt::format("'{}' has {}; --force deletes it all the same", named.name,
                            counted_size(edit->left, "use")));
  return Exit::findings;
}

}  // namespace

Command duplicate_command() {
  return {"duplicate",
          "Copy a record under a new name",
          rearranging_options({needed("NEW", "The name of the copy"), destination_option()}),
          {"arcsmith duplicate -C samples/world peat_axe iron_axe",
           "arcsmith duplicate -C samples/world fen_wyrm elder_wyrm --in monster"},
          run_duplicate,
          "Without --in, the copy follows the original."};
}

Command move_command() {
  return {"move",
          "Move a record to another file or folder, or an object on a map to another tile",
          rearranging_options(
              {needed("TO",
                      "The file or folder that gets it; on a map, a tile as 3,4 or /town/inn:3,4"),
               {"--with-files", "Take along the files of the same name, such as its images"},
               area_option(),
               {"--copy", "On a map: leave the original where it is"}},
              true),
          {"arcsmith move -C samples/world amber jewel/moonstone.arc",
           "arcsmith move -C samples/world peat_axe weapon/axe --with-files",
           "arcsmith move -C samples/world --maps samples/maps /emberfen/inn:4,1 2,5"},
          run_move,
          "On a map, NAME is an object, as /town/inn:3,4:chest, or with --area a tile."};
}

Command delete_command() {
  Command command{"delete",
                  "Delete a record that nothing uses",
                  rearranging_options({{"--force", "Delete it although it is used"}}, true),
                  {"arcsmith delete -C samples/world signpost",
                   "arcsmith delete -C samples/world amber --force"},
                  run_delete};
  command.follows_names = true;
  return command;
}

}  // namespace arcsmith
