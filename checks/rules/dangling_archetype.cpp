#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "world/names/targets.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

void check_member_of_race(const File& file, Span name, const Subject& member, Findings& findings) {
  const Span written = first_line_of(file, name);
  if (written != name) {
    findings.add(file, written, "only the server of 1.75 took '!' and '@' before a name")
        .unsafe_fix("Remove the mark", {{{written.begin, name.begin}, ""}});
  } else if (!member.flag("monster") && !member.misspells("monster") && member.is_head()) {
    findings.add(file, name,
                 fmt::format("the race names '{}', which is no monster", member.name()));
  }
}

void check_dangling_archetype(const Survey& survey, const Reference& use, Findings& findings) {
  if (use.kind != Kind::archetype || !is_side_file(use.file->format())) return;
  const bool is_member = use.holder_noun == "race";
  if (const Subject* found = survey.archetype(use.name)) {
    if (is_member && !survey.is_for_1_75())
      check_member_of_race(*use.file, use.span, *found, findings);
    return;
  }
  if (!is_dangling(survey.tree(), use)) return;
  findings
      .add(*use.file, use.span,
           fmt::format("the {}{} names '{}', which is no archetype", use.holder_noun,
                       is_member ? "" : fmt::format("'s '{}'", use.key), use.name))
      .suggest(use.span, survey.closest(Kind::archetype, use.name));
}

void check_archetype_in_slaying(const Survey& survey, const Subject& object, Findings& findings) {
  const int64_t type = object.type();
  if (type != object_type::kWeaponImprover && type != object_type::kBuildingMaterial &&
      type != object_type::kConverter)
    return;
  const Setting* slaying = object.find("slaying");
  if (slaying == nullptr || slaying->value == "money" ||
      slaying->value.find('*') != std::string_view::npos ||
      survey.archetype(slaying->value) != nullptr)
    return;
  findings
      .add(object.file(), slaying->value_span,
           fmt::format("'slaying' names '{}', which is no archetype", slaying->value))
      .in_game("It can never be used.")
      .suggest(slaying->value_span, survey.closest(Kind::archetype, slaying->value));
}

}  // namespace

Rule dangling_archetype_rule() {
  return {
      .name = "dangling-archetype",
      .severity = Severity::warning,
      .fires_when =
          "A member of a race in `races`, the `arch`, `tool`, `cauldron` or `failure_arch` of a "
          "formula, or the `slaying` of a converter, weapon improver or building material names no "
          "archetype. Or a member of a race is no monster.",
      .in_game =
          "What needs the archetype does not work. A creature of a race is never summoned, say, or "
          "a formula cannot be made.",
      .fix = "Uses the closest name (a guess).",
      .check_object = check_archetype_in_slaying,
      .check_reference = check_dangling_archetype};
}

}  // namespace arcsmith
