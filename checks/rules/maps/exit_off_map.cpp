#include <fmt/core.h>

#include <string>

#include "checks/rules/rules.hpp"
#include "edits/maps/written_map.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

std::string off_map_in_words(std::string_view place, const File& map) {
  return fmt::format("{} lies outside the map, which is {} x {}", place, map.map_header().width,
                     map.map_header().height);
}

void check_exit_off_map(const Survey& survey, const SurveyedExit& way, Findings& findings) {
  using How = Arrival::How;
  const MapTile to = way.exit.to;
  if ((way.arrival.how != How::entry_instead && way.arrival.how != How::off_map) ||
      to == MapTile{-1, -1})
    return;
  const File& map = *find_map(survey.tree(), way.exit.path);
  const bool blames_x = to.y >= 0 && to.y < map.map_header().height;
  Finding& finding = findings.add(way.object.file(), way.object.span_of(blames_x ? "hp" : "sp"),
                                  off_map_in_words(way.destination_in_words(), map));
  if (!way.exit.has_path)
    finding.in_game("The server deletes the teleporter when it is first used.");
  if (is_on_map(map, {to.y, to.x}))
    finding.unsafe_fix("Swap x and y", way.leading_to({to.y, to.x}));
}

void check_pit_off_map(const Survey& survey, const Subject& object, Findings& findings) {
  if (object.type() != object_type::kPit && object.type() != object_type::kTrapdoor) return;
  if (object.file().map_header().is_refused) return;
  const MapTile to{object.number("hp"), object.number("sp")};
  if (follow_tiling(survey.tree(), object.file(), to)) return;
  findings
      .add(object.file(), object.span_of_first({"hp", "sp"}),
           off_map_in_words(tile_text(to), object.file()))
      .in_game("Nothing falls through.");
}

}  // namespace

Rule exit_off_map_rule() {
  return {.name = "exit-off-map",
          .severity = Severity::warning,
          .fires_when =
              "The `hp` and `sp` of an exit, a teleporter, a pit or a trapdoor lie outside the map "
              "that it leads to.",
          .in_game = "The server logs an error, and takes the map's entry point.",
          .fix = "Swaps x and y, if they then fit (a guess).",
          .check_placed = check_pit_off_map,
          .check_exit = check_exit_off_map};
}

}  // namespace arcsmith
