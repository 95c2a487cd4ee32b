#include <fmt/core.h>

#include "base/closest.hpp"
#include "cli/core/content.hpp"
#include "cli/options/edit_options.hpp"
#include "edits/pictures/edit_face.hpp"
#include "report/records/picture_report.hpp"
#include "workspace/outside_files.hpp"
#include "world/names/name_choices.hpp"

namespace arcsmith {
namespace {

Result<> check_face_exists(const Snapshot& tree, const std::string& face) {
  if (tree.find(Kind::face, face) || !images_of(tree, face, "").empty()) return {};
  const std::vector<std::string> names = name_choices(tree, Kind::face);
  return Error{fmt::format("no face is named '{}'{}", face,
                           did_you_mean(best_guess(face, {names.begin(), names.end()})))};
}

Result<Exit> run_face(const Arguments& arguments, const Console& console) {
  const auto edit = chosen_edit(arguments, {"--set", "--unset", "--png"});
  if (!edit) return edit.error();
  if (const Result<> fit = arguments.only_with({"--face-set"}, "--png"); !fit) return fit.error();
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const std::string face = arguments.text("NAME");
  if (*edit == "--png") {
    const std::string set = arguments.has("--face-set") ? arguments.text("--face-set")
                                                        : std::string((*tree)->face_sets()[0].name);
    const Result<Picture> picture = read_picture(console.disk, arguments.text(*edit));
    if (!picture) return picture.error();
    return print_or_write(
        arguments, console, *tree,
        set_face_image(**tree, face, set, picture->png(), images_from(console.disk, **tree)));
  }
  if (const Result<> exists = check_face_exists(**tree, face); !exists) return exists.error();
  if (edit->empty()) {
    const ImageSizes sizes = image_sizes_on(console.disk, **tree);
    console.out.write(arguments.wants("json")
                          ? face_json(**tree, face, sizes).dump() + "\n"
                          : face_report(**tree, face, sizes, console.out.style));
    return Exit::fine;
  }
  const auto settings = asked_settings(arguments);
  if (!settings) return settings.error();
  const auto& [key, value] = settings->front();
  return print_or_write(arguments, console, *tree, set_face_property(**tree, face, key, value));
}

}  // namespace

Command face_command() {
  return {"face",
          "Show a face's images, properties and licence, or edit them",
          with_write_options(
              {needed("NAME", "A face, such as bogling.131", "FACE"),
               {"--set", "Set magicmap, is_floor, visibility or smoothface", "KEY=VALUE"},
               {"--unset", "Remove a property's line", "PROPERTY"},
               {"--png", "Replace its image by this file, or give it one", "FILE"},
               face_set_option()}),
          {"arcsmith face -C samples/world bogling.131",
           "arcsmith face -C samples/world amber.111 --set magicmap=orange"},
          run_face};
}

}  // namespace arcsmith
