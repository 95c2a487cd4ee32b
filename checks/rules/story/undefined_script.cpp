#include <fmt/core.h>

#include "checks/core/guesses.hpp"
#include "checks/rules/rules.hpp"
#include "world/names/targets.hpp"

namespace arcsmith {
namespace {

void check_undefined_script(const Survey& survey, const Reference& use, Findings& findings) {
  if ((use.kind != Kind::script && use.kind != Kind::dialog) || !is_dangling(survey.tree(), use))
    return;
  // The name of a hook's archetype is there to be replaced.
  if (use.kind == Kind::dialog && use.key == "name" && use.holder_kind && use.holder == use.object)
    return;
  if (use.match == Reference::Match::verb) {
    add_missing_file(survey, use, fmt::format("'{}' is no verb for \"{}\"", use.name, use.key),
                     findings)
        .in_game(
            "An error is logged. Such a condition never holds, and such an effect is left out.");
  } else {
    add_missing_file(survey, use,
                     fmt::format("there is no {} '{}'", kind_name(use.kind), name_of_target(use)),
                     findings);
  }
}

}  // namespace

Rule undefined_script_rule() {
  return {
      .name = "undefined-script",
      .severity = Severity::warning,
      .fires_when =
          "A hook or a dialog names a script or a dialog file that is not there, or a dialog has a "
          "verb for which there is no script.",
      .in_game = "An error is logged, and nothing happens.",
      .fix = "Uses the file of that name in another folder, or else the closest path (a guess).",
      .check_reference = check_undefined_script};
}

}  // namespace arcsmith
