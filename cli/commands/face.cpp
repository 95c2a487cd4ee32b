#include <fmt/core.h>

#include "closest.hpp"
#include "commands.hpp"
#include "content.hpp"
#include "name_choices.hpp"
#include "picture_files.hpp"
#include "picture_options.hpp"
#include "picture_report.hpp"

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
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const std::string face = arguments.text("NAME");
  if (*edit == "--png") {
    const std::string set = arguments.has("--face-set") ? arguments.text("--face-set")
                                                        : std::string((*tree)->face_sets()[0].name);
    return print_or_write(
        arguments, console, *tree,
        set_face_image_from(console.disk, **tree, face, set, arguments.text(*edit)));
  }
  if (const Result<> exists = check_face_exists(**tree, face); !exists) return exists.error();
  if (edit->empty()) {
    const ImageSizes sizes = image_sizes_on(console.disk, **tree);
    console.out.write(arguments.text("--format") == "json"
                          ? face_json(**tree, face, sizes).dump() + "\n"
                          : face_report(**tree, face, sizes, console.out.style));
    return Exit::fine;
  }
  const std::string typed = arguments.text(*edit);
  const size_t equals = *edit == "--set" ? typed.find('=') : typed.size();
  if (equals == std::string::npos) return Error{"--set takes KEY=VALUE, such as magicmap=green"};
  return print_or_write(arguments, console, *tree,
                        set_face_property(**tree, face, typed.substr(0, equals),
                                          typed.substr(std::min(equals + 1, typed.size()))));
}

}  // namespace

Command face_command() {
  return {"face",
          "Show a face's images, properties and licence, or edit them",
          with_write_options(
              {{.name = "NAME", .help = "A face, such as bogling.131", .required = true},
               {"--set", "Set magicmap, is_floor, visibility or smoothface", "KEY=VALUE"},
               {"--unset", "Remove a property's line", "KEY"},
               {"--png", "Replace its image by this file, or give it one", "FILE"},
               {"--face-set", "The set for --png (default: the first)", "SET"}}),
          {"arcsmith face -C samples/world bogling.131",
           "arcsmith face -C samples/world amber.111 --set magicmap=orange"},
          run_face};
}

}  // namespace arcsmith
