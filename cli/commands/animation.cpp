#include <fmt/core.h>

#include <algorithm>

#include "cli/core/content.hpp"
#include "cli/options/edit_options.hpp"
#include "edits/pictures/edit_animation.hpp"
#include "formats/splices/face_edit.hpp"
#include "report/records/picture_report.hpp"
#include "workspace/outside_files.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// People count from 1.
Result<int> frame_position(const Arguments& arguments, std::string_view option) {
  const Result<int64_t> number = arguments.integer(option, 1, kMaxFrames);
  if (!number) return number.error();
  return static_cast<int>(*number) - 1;
}

// The outer error is a mistake in the command line, and the inner one a refusal.
using AnimationEdit = Result<Result<Change>>;

AnimationEdit replace_frame(const Arguments& arguments, const Console& console,
                            const Snapshot& tree, const AnimationEdits& edits) {
  const Result<int> index = frame_position(arguments, "--frame");
  if (!index) return index.error();
  if (arguments.has("--face") == arguments.has("--png"))
    return Error{"--frame needs either --face or --png"};
  if (arguments.has("--face")) return edits.set_frame(*index, arguments.text("--face"));
  const auto pictures = read_pictures(console.disk, arguments.all("--png"));
  if (!pictures) return pictures.error();
  return edits.set_pictures(tree, *index, *pictures);
}

AnimationEdit asked_animation_edit(const Arguments& arguments, std::string_view edit,
                                   const AnimationEdits& edits) {
  if (edit == "--delete-left-over") return edits.delete_left_over();
  if (edit == "--add-column") return edits.add_column(arguments.text(edit));
  if (edit == "--move-column" || edit == "--move-frame") {
    const auto ends = number_pair(arguments, edit, ',');
    if (!ends) return ends.error();
    const auto [from, to] = *ends;
    return edit == "--move-frame" ? edits.move_frame(from - 1, to - 1)
                                  : edits.move_column(from - 1, to - 1);
  }
  const Result<int> number = frame_position(arguments, edit);
  if (!number) return number.error();
  if (edit == "--facings")
    return edits.set_facings(*number + 1, arguments.has("--keep-directions"));
  return edit == "--delete-column" ? edits.delete_column(*number) : edits.duplicate_column(*number);
}

Result<Record> chosen_player(const Arguments& arguments, const Snapshot& tree, Record animation) {
  const std::vector<Record> players = players_of(tree, animation);
  if (!arguments.has("--as")) return players.empty() ? Record() : players.front();
  const std::string name = arguments.text("--as");
  const auto named = std::ranges::find(players, name, &Record::object_name);
  if (named != players.end()) return *named;
  return Error{fmt::format("no archetype '{}' plays this animation", name)};
}

Result<Exit> run_animation(const Arguments& arguments, const Console& console) {
  const auto edit = chosen_edit(
      arguments, {"--duplicate-column", "--add-column", "--delete-column", "--move-column",
                  "--move-frame", "--frame", "--facings", "--delete-left-over"});
  if (!edit) return edit.error();
  if (const Result<> fit = arguments.only_with({"--face", "--png"}, "--frame"); !fit)
    return fit.error();
  if (const Result<> fit = arguments.only_with({"--keep-directions"}, "--facings"); !fit)
    return fit.error();
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const auto animation = find_or_suggest(**tree, Kind::animation, arguments.text("NAME"));
  const auto player = animation ? chosen_player(arguments, **tree, *animation) : animation;
  if (!player) return player.error();
  if (edit->empty()) {
    console.out.write(arguments.wants("json")
                          ? animation_json(**tree, *animation, *player).dump() + "\n"
                          : animation_report(**tree, *animation, *player, console.out.style));
    return Exit::fine;
  }
  const AnimationEdits edits(*animation,
                             *player && appearance_of(**tree, *player).tiles[0].turnable);
  const AnimationEdit change = *edit == "--frame" ? replace_frame(arguments, console, **tree, edits)
                                                  : asked_animation_edit(arguments, *edit, edits);
  if (!change) return change.error();
  return print_or_write(arguments, console, *tree, *change);
}

}  // namespace

Command animation_command() {
  return {
      "animation",
      "Show an animation's frames by facing, or edit them",
      with_write_options(
          {needed("NAME", "An animation", "ANIMATION"),
           {"--as", "The archetype whose speed counts (default: the first that plays it)", "ARCH"},
           {"--add-column", "Add a frame with this face to every facing", "FACE"},
           {"--duplicate-column", "Repeat a frame in every facing; frames count from 1", "N"},
           {"--delete-column", "Delete a frame in every facing", "N"},
           {"--move-column", "Move a frame in every facing", "FROM,TO"},
           {"--move-frame", "Move one frame, counting all frames in the order of the file",
            "FROM,TO"},
           {"--frame", "Replace one frame, counted in the same way, with --face or --png", "N"},
           {"--face", "A face for --frame", "FACE"},
           repeated("--png", "A picture for --frame; further ones replace the frames after it",
                    "FILE"),
           facings_option(),
           {"--keep-directions",
            "With --facings: each direction keeps its frames, and facings are copied or dropped"},
           {"--delete-left-over",
            "Delete the frames after the last whole facing, which the game never shows"}}),
      {"arcsmith animation -C samples/world bogling",
       "arcsmith animation -C samples/world bogling --duplicate-column 2",
       "arcsmith animation -C samples/world bogling --facings 4 --keep-directions"},
      run_animation};
}

}  // namespace arcsmith
