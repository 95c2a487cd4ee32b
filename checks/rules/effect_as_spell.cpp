#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "checks/rules/rules.hpp"
#include "game/combat/abilities.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

void report_effect(const Survey& survey, const File& file, Span name, Findings& findings) {
  const std::string_view spell = spell_that_makes(survey.tree(), file.text(name));
  Finding& finding =
      findings.add(file, name,
                   fmt::format("'{}' is not a spell, but the effect of {}", file.text(name),
                               spell.empty() ? "one" : fmt::format("one such as '{}'", spell)));
  if (!spell.empty())
    finding.unsafe_fix(fmt::format("Use '{}'", spell), {{name, std::string(spell)}});
}

void check_effect_in_list(const Survey& survey, const ListEntry& entry, Findings& findings) {
  const Line* line = entry.find("arch");
  const Subject* given =
      line != nullptr ? survey.archetype(entry.file().text(line->value)) : nullptr;
  if (given != nullptr && given->type() == object_type::kSpellEffect)
    report_effect(survey, entry.file(), line->value, findings);
}

void check_effect_in_inventory(const Survey& survey, const Subject& item, Findings& findings) {
  using namespace object_type;
  constexpr std::array kCastingTypes = {kRod, kWand, kScroll, kSpellbook};
  if (item.type() != object_type::kSpellEffect || item.object().role != Role::item ||
      item.object().owner == kNoRecord)
    return;
  const Glance holder(survey.tree(), item.record().with(item.object().owner));
  if (holder.flag("monster") || std::ranges::count(kCastingTypes, holder.type()) > 0)
    report_effect(survey, item.file(), item.object().name, findings);
}

}  // namespace

Rule effect_as_spell_rule() {
  return {.name = "effect-as-spell",
          .severity = Severity::warning,
          .fires_when =
              "A spell effect (type 102), such as `fireball`, is on a treasure list, or in the "
              "inventory of a monster, rod, wand, scroll or spellbook. Only a spell (type 101) can "
              "be cast.",
          .in_game = "The monster or the item does not have the spell that was meant.",
          .fix = "Names a spell that makes the effect (a guess).",
          .check_object = check_effect_in_inventory,
          .check_entry = check_effect_in_list};
}

}  // namespace arcsmith
