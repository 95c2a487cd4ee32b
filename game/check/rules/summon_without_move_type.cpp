#include <fmt/core.h>

#include "object_types.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

constexpr int64_t kSummonGolemSpell = 12;

void check_summon_without_move_type(const Survey& survey, Findings& findings) {
  for (const Subject* spell : survey.heads()) {
    if (spell->type() != object_type::kSpell || spell->number("subtype") != kSummonGolemSpell)
      continue;
    const Subject* creature = survey.archetype(spell->text("other_arch"));
    if (creature == nullptr || creature->flag("move_type")) continue;
    findings
        .add(spell->file(), spell->span_of("other_arch"),
             fmt::format("the summoned '{}' has no 'move_type', which stops the server",
                         creature->name()))
        .offer({Change(fmt::format("Let '{}' walk", creature->name()))
                    .edit(creature->file(), creature->put("move_type", "walk"))});
  }
}

}  // namespace

Rule summon_without_move_type_rule() {
  return {.name = "summon-without-move-type",
          .severity = Severity::error,
          .fires_when =
              "A golem spell (type 101, subtype 12) summons an archetype that has no `move_type`.",
          .in_game = "The server does not start.",
          .fix = "Adds `move_type walk` to the creature (a guess).",
          .check = check_summon_without_move_type};
}

}  // namespace arcsmith
