#include <fmt/core.h>

#include <unordered_map>

#include "object_types.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

// For each list that can reach a spell, the name of one.
std::unordered_map<std::string_view, std::string_view> spell_in_each_list(const Survey& survey) {
  std::unordered_map<std::string_view, std::string_view> spells;
  std::unordered_map<std::string_view, std::vector<std::string_view>> callers;
  std::vector<std::string_view> waiting;
  for (const ListEntry& entry : survey.entries()) {
    const std::string_view list = entry.list_name();
    if (survey.tree().find(Kind::list, list) != entry.list) continue;
    if (entry.find("list")) callers[entry.text("list")].push_back(list);
    const Subject* item = survey.archetype(entry.text("arch"));
    if (item != nullptr && item->type() == object_type::kSpell &&
        spells.emplace(list, item->name()).second)
      waiting.push_back(list);
  }
  while (!waiting.empty()) {
    const std::string_view list = waiting.back();
    waiting.pop_back();
    for (const std::string_view caller : callers[list]) {
      if (spells.emplace(caller, spells.at(list)).second) waiting.push_back(caller);
    }
  }
  return spells;
}

void check_monster_cannot_use(const Survey& survey, Findings& findings) {
  const auto spells = spell_in_each_list(survey);
  for (const Subject* head : survey.heads()) {
    if (!head->flag("monster") || head->flag("can_cast_spell")) continue;
    const auto spell = spells.find(head->text("randomitems"));
    if (spell == spells.end() || head->misspells("can_cast_spell")) continue;
    findings
        .add(
            head->file(), head->span_of("randomitems"),
            fmt::format("the list can give it '{}', but it has no 'can_cast_spell'", spell->second))
        .unsafe_fix("Let it cast spells", head->put("can_cast_spell", "1"));
  }
}

}  // namespace

Rule monster_cannot_use_rule() {
  return {.name = "monster-cannot-use",
          .severity = Severity::warning,
          .fires_when =
              "A monster's `randomitems` can reach a spell, and it has no `can_cast_spell 1`.",
          .in_game = "It has spells and never casts them.",
          .fix = "Adds `can_cast_spell 1` (a guess).",
          .check = check_monster_cannot_use};
}

}  // namespace arcsmith
