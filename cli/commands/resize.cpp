#include <fmt/core.h>

#include <string>

#include "cli/core/content.hpp"
#include "cli/core/write_change.hpp"
#include "cli/options/edit_options.hpp"
#include "cli/options/map_options.hpp"
#include "edits/maps/reshape_map.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/words/figures.hpp"
#include "report/words/table.hpp"

namespace arcsmith {
namespace {

Result<MapShape> asked_shape(const Arguments& arguments, const File& map) {
  MapShape shape{map.map_header().width, map.map_header().height, {}, arguments.text("--floor")};
  if (arguments.has("--size")) {
    const auto size = number_pair(arguments, "--size", 'x');
    if (!size) return size.error();
    shape.width = (*size)[0];
    shape.height = (*size)[1];
  }
  if (arguments.has("--shift")) {
    const auto shift = number_pair(arguments, "--shift", ',');
    if (!shift) return shift.error();
    shape.shift = {(*shift)[0], (*shift)[1]};
  }
  return shape;
}

Result<Exit> run_resize(const Arguments& arguments, const Console& console) {
  if (!arguments.has("--size") && !arguments.has("--shift"))
    return Error{"give a --size, a --shift or both"};
  const Result<SnapshotPtr> tree = open_layers(arguments, console, layers_with_maps(arguments));
  const Result<const File*> map = tree ? map_named(**tree, arguments.text("MAP")) : tree.error();
  const Result<MapShape> shape = map ? asked_shape(arguments, **map) : map.error();
  if (!shape) return shape.error();
  const Result<Reshaping> plan = reshape_map(**tree, **map, *shape);
  if (!plan) return print_or_write(arguments, console, *tree, plan.error());
  Table losses({{"file", ""}, {"line", ""}, {"", "Place"}, {"what", "What"}});
  for (const auto& [file, line, what] : plan->losses)
    losses.add({(*tree)->shown_path(file), int64_t{line}, place_text(**tree, file, line), what});
  if (!losses.empty()) console.err.write(losses.text(console.err.style, "", false));
  for (const std::string& note : plan->notes) console.note(note);
  if (plan->floors_cut > 0)
    console.note(fmt::format("It cuts off {}.", counted(plan->floors_cut, "floor")));
  if (plan->links_followed > 0)
    console.note(fmt::format("It mends {} into the map.", counted(plan->links_followed, "way")));
  const bool is_refused = !losses.empty() && !arguments.has("--force");
  return print_or_write(
      arguments, console, *tree,
      is_refused ? Result<Change>(unless_forced({"that would lose what is listed above"}))
                 : plan->change,
      Json::object()
          .set("losses", losses.json())
          .set("floors_cut", plan->floors_cut)
          .set("links_followed", plan->links_followed)
          .set("notes", Json::array_of(plan->notes)));
}

}  // namespace

Command resize_command() {
  return {
      "resize",
      "Resize or shift a map, with all that leads into it",
      with_map_edit_options({needed("MAP", "Its path, as /town/inn"),
                             {"--size", "Its new width and height", "WxH"},
                             {"--shift", "Move all on it this many tiles right and down", "X,Y"},
                             {"--floor", "Put this on the tiles that are new", "ARCH"},
                             {"--force", "Do it although more than floors is cut off"}}),
      {"arcsmith resize -C samples/world --maps samples/maps /emberfen/inn --size 13x8 --floor "
       "boardwalk",
       "arcsmith resize -C samples/world --maps samples/maps /emberfen/inn --size 12x9 --shift "
       "1,1"},
      run_resize,
      "Its entry point follows a shift, and so do its own teleporters and pits, the exits of "
      "other maps, jails and city life."};
}

}  // namespace arcsmith
