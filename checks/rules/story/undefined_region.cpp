#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "world/names/targets.hpp"

namespace arcsmith {
namespace {

void check_undefined_region(const Survey& survey, const Reference& use, Findings& findings) {
  if (use.kind != Kind::region || !is_dangling(survey.tree(), use)) return;
  // A few maps on their own lack the whole file.
  if (!survey.has_any(Kind::region)) return;
  findings.add(*use.file, use.span, fmt::format("no region is named '{}'", use.name))
      .suggest(use.span, survey.closest(Kind::region, use.name));
}

}  // namespace

Rule undefined_region_rule() {
  return {
      .name = "undefined-region",
      .severity = Severity::warning,
      .fires_when =
          "A map, a region's `parent` or bells name a region that the regions file lacks.",
      .in_game = "The fallback region is taken, with its name and its jail, and bells do not ring.",
      .fix = "Uses the closest name (a guess).",
      .check_reference = check_undefined_region};
}

}  // namespace arcsmith
