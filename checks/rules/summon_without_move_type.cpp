#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kEffectOfWayless = "The creature is summoned with no way to move.";

void check_summon_without_move_type(const Survey& survey, const Subject& object,
                                    Findings& findings) {
  if (object.type() != object_type::kSpell ||
      object.number("subtype") != spell_kind::kSummonGolem ||
      !object.decides({"other_arch", "subtype", "type"}))
    return;
  if (object.is_head() && !survey.wins(object)) return;
  const Subject* creature = survey.archetype(object.text("other_arch"));
  if (creature == nullptr || creature->flag("move_type")) return;
  findings
      .add(object.file(), object.span_of("other_arch"),
           fmt::format("the summoned '{}' has no 'move_type'{}", creature->name(),
                       object.is_head() ? ", which stops the server" : ""))
      .as(object.is_head() ? Severity::error : Severity::warning)
      .in_game(object.is_head() ? "" : kEffectOfWayless)
      .offer({Change(fmt::format("Let '{}' walk", creature->name()))
                  .edit(creature->file(), creature->put("move_type", "walk"))});
}

}  // namespace

Rule summon_without_move_type_rule() {
  return {.name = "summon-without-move-type",
          .severity = Severity::error,
          .fires_when =
              "A golem spell (type 101, subtype 12) summons an archetype that has no `move_type`.",
          .in_game = "The server does not start.",
          .in_map = kEffectOfWayless,
          .fix = "Adds `move_type walk` to the creature (a guess).",
          .check_object = check_summon_without_move_type};
}

}  // namespace arcsmith
