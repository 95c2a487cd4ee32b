#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "checks/rules/rules.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

// Bolt, bullet, cone, bomb, smite, missile, golem, wall, moving ball, swarm, animated weapon,
// light, disease, aura and town portal.
constexpr std::array<int64_t, 15> kSpellsThatMakeSomething = {4,  5,  7,  8,  10, 11, 12, 15,
                                                              35, 36, 41, 42, 45, 46, 47};

// To the server, a mask of 0 is blocked everywhere.
void check_broken_spell(const Survey& survey, const Subject& spell, Findings& findings) {
  if (spell.type() != object_type::kSpell ||
      !spell.decides({"type", "subtype", "other_arch", "move_block"}))
    return;
  const int64_t kind = spell.number("subtype");
  const bool makes_by_race = (kind == spell_kind::kSummonGolem || kind == spell_kind::kMagicWall) &&
                             spell.held("race") != nullptr;
  const Subject* made = survey.archetype(spell.text("other_arch"));
  if (std::ranges::count(kSpellsThatMakeSomething, kind) > 0 && !makes_by_race &&
      spell.held("other_arch") == nullptr && !spell.misspells("other_arch")) {
    findings
        .add(spell.file(), spell.span_of("subtype"),
             "a spell of this kind needs an 'other_arch' to make")
        .in_game("Casting it does nothing, or crashes the server.");
  } else if (kind == spell_kind::kMagicWall && !spell.flag("move_block") &&
             !spell.misspells("move_block")) {
    findings
        .add(spell.file(), spell.span_of_first({"move_block", "subtype"}),
             "a wall spell without 'move_block' can never be cast in a direction")
        .unsafe_fix("Add 'move_block walk'", spell.put("move_block", "walk"));
  } else if ((kind == spell_kind::kCone || kind == spell_kind::kAnimateWeapon) && made != nullptr &&
             !made->flag("move_type") && !made->misspells("move_type")) {
    const std::string_view way = kind == spell_kind::kCone ? "fly_low" : "walk";
    findings
        .add(spell.file(), spell.span_of("other_arch"),
             fmt::format("'{}' has no 'move_type', so the spell can never place it", made->name()))
        .offer({Change(fmt::format("Give '{}' 'move_type {}'", made->name(), way))
                    .edit(made->file(), made->put("move_type", way))});
  }
}

}  // namespace

Rule broken_spell_rule() {
  return {
      .name = "broken-spell",
      .severity = Severity::warning,
      .fires_when =
          "A spell that makes something, such as a bolt or a wall, has no `other_arch`. A wall "
          "spell has no `move_block`. What a cone or an animated weapon makes has no `move_type`.",
      .in_game = "The server takes every tile for blocked, so the spell always fails.",
      .fix = "Adds the mask (a guess).",
      .check_object = check_broken_spell};
}

}  // namespace arcsmith
