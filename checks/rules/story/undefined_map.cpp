#include <fmt/core.h>

#include "base/text.hpp"
#include "checks/core/guesses.hpp"
#include "checks/core/landing.hpp"
#include "checks/rules/rules.hpp"
#include "world/names/targets.hpp"

namespace arcsmith {
namespace {

void check_undefined_map(const Survey& survey, const Reference& use, Findings& findings) {
  if (use.kind != Kind::map || !is_dangling(survey.tree(), use)) return;
  if (use.match == Reference::Match::style) {
    add_missing_file(survey, use, fmt::format("there is no {} '{}'", use.key, use.name), findings)
        .in_game("The random map is made without that style, and nothing is logged.");
    return;
  }
  Finding& finding = add_missing_file(
      survey, use, fmt::format("there is no map '{}'", name_of_target(use)), findings);
  if (use.key == "final_map") {
    finding.in_game("The last level has no way on.");
  } else if (use.key != "slaying") {
    finding.in_game("The server logs an error when it needs the map, and does without.");
  }
}

// An archetype's absolute path is checked in the archetype.
void check_inherited_path(const Survey& survey, const SurveyedExit& way, Findings& findings) {
  if (way.arrival.how != Arrival::How::no_map || way.object.find("slaying") != nullptr ||
      !way.exit.has_path || way.object.text("slaying").starts_with('/') ||
      survey.tree().find(Kind::map, way.exit.path))
    return;
  findings.add(way.object.file(), way.object.object().name,
               fmt::format("there is no map '{}', to which its archetype's path leads from here",
                           way.exit.path));
}

}  // namespace

Rule undefined_map_rule() {
  return {.name = "undefined-map",
          .severity = Severity::warning,
          .fires_when =
              "An exit, a `tile_path`, a random map's `final_map` or style, a jail, city life or a "
              "script names a map that is not there.",
          .in_game = "The exit is closed.",
          .fix = "Uses the map of that name in another folder, or else the closest path (a guess).",
          .check_reference = check_undefined_map,
          .check_exit = check_inherited_path};
}

}  // namespace arcsmith
