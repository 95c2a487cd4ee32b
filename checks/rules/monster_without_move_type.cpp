#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_monster_without_move_type(const Survey& /*survey*/, const Subject& object,
                                     Findings& findings) {
  if (!object.flag("monster") || !object.decides({"monster"}) ||
      object.held("move_type") != nullptr || object.misspells("move_type") ||
      object.find("flying") != nullptr)
    return;
  findings.add(object.file(), object.span_of("monster"), "the monster has no 'move_type'")
      .unsafe_fix("Let it walk", object.put("move_type", "walk"));
}

}  // namespace

Rule monster_without_move_type_rule() {
  return {.name = "monster-without-move-type",
          .severity = Severity::hint,
          .fires_when = "A monster has no `move_type`.",
          .in_game = "The server mostly takes it for a walker, but not everywhere.",
          .fix = "Adds `move_type walk`, as `arcsmith migrate --all` would (a guess).",
          .check_object = check_monster_without_move_type};
}

}  // namespace arcsmith
