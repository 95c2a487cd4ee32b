#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <vector>

#include "checks/rules/rules.hpp"
#include "game/combat/abilities.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

struct Shortfall {
  std::optional<Ability> dearest;  // Of the spells that it cannot pay for.
  int others = 0;
  bool casts_any = false;
};

Shortfall shortfall_of(const Survey& survey, Record monster) {
  const auto may_hold = [&](std::string_view list) { return !survey.spell_in(list).empty(); };
  Shortfall found;
  for (const Ability& each : abilities_of(survey.tree(), monster, may_hold)) {
    if (each.is != Ability::Is::spell || each.obstacle == Ability::Obstacle::not_chosen) continue;
    // The server of 1.75 has monsters pay for prayers with grace.
    if (each.obstacle != Ability::Obstacle::too_dear ||
        (survey.is_for_1_75() && Glance(survey.tree(), each.object).flag("grace"))) {
      found.casts_any = true;
      continue;
    }
    if (found.dearest) ++found.others;
    if (!found.dearest || each.cost > found.dearest->cost) found.dearest = each;
  }
  return found;
}

std::string mana_in_words(const Glance& monster) {
  const int64_t mana = most_mana(monster);
  const std::string has = mana > 0 ? fmt::format("at most {}", mana) : "no";
  return fmt::format("it has {} mana{}", has,
                     monster.number("maxsp") > mana ? ", as it regains none without 'pow'" : "");
}

void check_unaffordable_spell(const Survey& survey, const Subject& object, Findings& findings) {
  if (!object.flag("can_cast_spell") || !object.flag("monster") ||
      object.type() == object_type::kGod)
    return;
  const bool sets_mana = object.decides({"can_cast_spell", "sp", "maxsp", "pow"});
  const bool has_items = !object.object().items.empty();
  if (!sets_mana && !has_items && !object.decides({"level", "randomitems"})) return;
  const Glance monster(survey.tree(), object.record());
  const auto [dearest, others, casts_any] = shortfall_of(survey, object.record());
  if (!dearest && (casts_any || !sets_mana || most_mana(monster) > 0)) return;
  if (object.misspells("maxsp") || object.misspells("pow")) return;
  // A copy is not blamed for a shortfall that its archetype has too.
  if (dearest && dearest->entry && monster.archetype() &&
      shortfall_of(survey, monster.archetype()).dearest)
    return;
  const Span span = object.span_of_first({"maxsp", "sp", "can_cast_spell", "level"});
  if (!dearest) {
    findings
        .add(object.file(), span,
             fmt::format("'{}' may cast spells, but {}", object.name(), mana_in_words(monster)))
        .as(Severity::hint);
    return;
  }
  Splices splices;
  for (const auto& [key, value] : lines_to_afford(monster, dearest->cost))
    std::ranges::move(object.put(key, std::to_string(value)), std::back_inserter(splices));
  findings
      .add(object.file(), span,
           fmt::format("'{}' costs it {} mana, but {}{}", dearest->object.object_name(),
                       dearest->cost, mana_in_words(monster),
                       others > 0 ? fmt::format("; {} more cost too much", others) : ""))
      .as(casts_any ? Severity::hint : Severity::warning)
      .unsafe_fix("Give it the mana", std::move(splices));
}

}  // namespace

Rule unaffordable_spell_rule() {
  return {.name = "unaffordable-spell",
          .severity = Severity::warning,
          .fires_when =
              "A monster with `can_cast_spell 1` has a spell, or can get one from its list, that "
              "costs more at its level than the mana it ever has. That is its `sp`, or with `pow` "
              "its `maxsp`. It is a hint if it can cast another, or has neither spells nor mana.",
          .in_game = "It never casts that spell.",
          .fix = "Raises `maxsp`, and adds `pow` (a guess).",
          .check_object = check_unaffordable_spell};
}

}  // namespace arcsmith
