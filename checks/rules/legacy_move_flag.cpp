#include <fmt/core.h>

#include <algorithm>

#include "checks/rules/rules.hpp"
#include "edits/migrate/movement.hpp"

namespace arcsmith {
namespace {

bool is_old_move_flag(const Setting& setting) {
  return setting.field != nullptr && !setting.field->successor.empty() && !setting.misread &&
         sets_movement(setting.field->key) && setting.key_span().begin == setting.whole().begin;
}

void check_legacy_move_flag(const Survey& survey, const Subject& object, Findings& findings) {
  const Snapshot& tree = survey.tree();
  if (std::ranges::none_of(object.settings(), is_old_move_flag)) return;
  const std::optional<MovementConversion> converted = convert_movement(tree, object.record());
  const bool converts = converted && !converted->splices.empty();
  std::vector<std::string_view> changing;
  std::shared_ptr<const Fix> fix;  // One serves all the object's flags.
  if (converts) {
    // If the object's masks stay the same, so do those of all that inherit from it.
    changing = masks_that_change(tree, *converted);
    fix = std::make_shared<const Fix>(
        Fix{Change("Convert the movement flags").edit(object.file(), converted->splices),
            converted->notes.empty() && changing.empty()});
  }
  for (const Setting& setting : object.settings()) {
    if (!is_old_move_flag(setting)) continue;
    const bool still_works = setting.is("slow_move");
    Finding& finding =
        findings.add(object.file(), setting.key_span(),
                     fmt::format("{} '{}'; its successor is '{}'",
                                 still_works ? "only old content uses" : "the server ignores",
                                 setting.key, setting.field->successor));
    if (still_works || (converts && std::ranges::count(changing, setting.field->successor) == 0))
      finding.as(Severity::hint);
    finding.diagnostic().fix = fix;
  }
}

}  // namespace

Rule legacy_move_flag_rule() {
  return {.name = "legacy-move-flag",
          .severity = Severity::warning,
          .fires_when =
              "An object has `no_pass`, `walk_on`, `walk_off`, `fly_on`, `fly_off` or `flying`. "
              "It is a hint if converting it would change nothing, as for `slow_move`.",
          .in_game =
              "It is ignored: the wall does not block, the trap does not fire. Only `slow_move` "
              "still works.",
          .fix =
              "Converts the object's flags as `arcsmith migrate` would (safe only if the server "
              "then holds the same masks).",
          .check_object = check_legacy_move_flag};
}

}  // namespace arcsmith
