#include <utility>

#include "cli/core/content.hpp"
#include "cli/options/edit_options.hpp"
#include "cli/options/name_options.hpp"
#include "edits/names/rearranging.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_rename(const Arguments& arguments, const Console& console) {
  const auto opened =
      open_named(arguments, console, layers_with_maps(arguments), NameNeed::defined_name);
  if (!opened) return opened.error();
  const auto& [tree, named] = *opened;
  const bool keeps_name = arguments.has("--keep-name");
  if (keeps_name && named.kind != Kind::archetype) return Error{"--keep-name is for an archetype"};
  const Result<> sees_all = check_maps_are_not_missed(arguments, console, *tree);
  Result<RecordEdit> edit = sees_all ? rename_record(*tree, named, arguments.text("NEW"),
                                                     keeps_name, images_from(console.disk, *tree))
                                     : sees_all.error();
  if (edit && !keeps_name && lacks_shown_name(*tree, named))
    edit->notes.emplace_back("--keep-name adds the old one as its name line.");
  return finish_record_edit(arguments, console, tree, std::move(edit), {"Left as they are:", true});
}

}  // namespace

Command rename_command() {
  Command command{
      "rename",
      "Rename an archetype, list, face, map or other record, and every use of it",
      with_write_options(name_options(
          {needed("NEW", "The new name, or path of a map"),
           {"--keep-name",
            "If the archetype has no name line, add one so that players still see the old name"},
           {"--force", "Rename it although the server's own code asks for it"}},
          true)),
      {"arcsmith rename -C samples/world amber bog_amber --keep-name",
       "arcsmith rename -C samples/world bogling bogling_loot --kind list",
       "arcsmith rename -C samples/legacy/arch --maps samples/legacy/maps mill_rat grain_rat"},
      run_rename};
  command.follows_names = true;
  return command;
}

}  // namespace arcsmith
