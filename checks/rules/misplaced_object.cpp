#include "checks/rules/rules.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

void check_misplaced_object(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  const bool is_on_tile = object.object().role == Role::map_object;
  if (const Setting* connected = object.find("connected");
      connected != nullptr && !is_on_tile && number_of(*connected) != 0) {
    findings
        .add(object.file(), connected->span(),
             "only an object that lies on a tile can be connected")
        .unsafe_fix("Delete the line", remove_lines(object.file(), object.object(), "connected"));
  }
  if (is_on_tile && object.type() == object_type::kPlayer) {
    findings.add(object.file(), object.span_of("type"), "a map cannot hold a player, type 1")
        .in_game("The object is lost, and so are those after it.");
  }
}

}  // namespace

Rule misplaced_object_rule() {
  return {.name = "misplaced-object",
          .severity = Severity::error,
          .fires_when =
              "An archetype, an artifact or an item in an inventory has `connected`, or a map "
              "holds an object of type 1.",
          .in_game = "The server logs an error, and nothing is connected.",
          .fix = "Deletes the `connected` line (a guess).",
          .check_object = check_misplaced_object};
}

}  // namespace arcsmith
