#include <fmt/core.h>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_monster_cannot_use(const Survey& survey, const Subject& object, Findings& findings) {
  if (!object.flag("monster") || object.flag("can_cast_spell")) return;
  if (!object.decides({"randomitems", "can_cast_spell", "monster"})) return;
  const std::string_view spell = survey.spell_in(object.text("randomitems"));
  if (spell.empty() || object.misspells("can_cast_spell")) return;
  findings
      .add(object.file(), object.span_of_first({"randomitems", "can_cast_spell", "monster"}),
           fmt::format("the list can give it '{}', but it has no 'can_cast_spell'", spell))
      .unsafe_fix("Let it cast spells", object.put("can_cast_spell", "1"));
}

}  // namespace

Rule monster_cannot_use_rule() {
  return {.name = "monster-cannot-use",
          .severity = Severity::warning,
          .fires_when =
              "A monster's `randomitems` can reach a spell, and it has no `can_cast_spell 1`.",
          .in_game = "It has spells and never casts them.",
          .fix = "Adds `can_cast_spell 1` (a guess).",
          .check_object = check_monster_cannot_use};
}

}  // namespace arcsmith
