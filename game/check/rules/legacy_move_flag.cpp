#include <fmt/core.h>

#include <algorithm>

#include "movement.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

// Beside the mask that a flag would set, it is unclear which of the two is meant.
bool mixes_flags_and_masks(const Subject& object) {
  return std::ranges::any_of(schema().legacy_flags(), [&](const LegacyFlag& flag) {
    return !flag.mask.empty() && object.find(flag.key) != nullptr &&
           object.find(flag.mask) != nullptr;
  });
}

void check_legacy_flags_of(const Snapshot& tree, const Subject& object, Findings& findings) {
  std::optional<std::shared_ptr<const Fix>> fix;  // One serves all the object's flags.
  for (const Setting& setting : object.settings()) {
    if (setting.field == nullptr || setting.field->successor.empty() || setting.misread) continue;
    if (!sets_movement(setting.field->key) || setting.key_span().begin != setting.whole().begin)
      continue;
    const bool still_works = setting.is("slow_move");
    Finding& finding =
        findings.add(object.file(), setting.key_span(),
                     fmt::format("{} '{}'; its successor is '{}'",
                                 still_works ? "only old content uses" : "the server ignores",
                                 setting.key, setting.field->successor));
    if (still_works) finding.as(Severity::hint);
    if (const auto converted = fix ? std::nullopt : convert_movement(tree, object.record())) {
      finding.offer({Change("Convert the movement flags").edit(object.file(), converted->splices),
                     converted->notes.empty() && !mixes_flags_and_masks(object)});
    }
    if (!fix) fix = finding.diagnostic().fix;
    finding.diagnostic().fix = *fix;
  }
}

void check_legacy_move_flag(const Survey& survey, Findings& findings) {
  for (const Subject* object : survey.irregular_objects())
    check_legacy_flags_of(survey.tree(), *object, findings);
}

}  // namespace

Rule legacy_move_flag_rule() {
  return {.name = "legacy-move-flag",
          .severity = Severity::warning,
          .fires_when =
              "An object has `no_pass`, `walk_on`, `walk_off`, `fly_on`, `fly_off` or `flying`. "
              "`slow_move` is a hint.",
          .in_game =
              "It is ignored: the wall does not block, the trap does not fire. Only `slow_move` "
              "still works.",
          .fix =
              "Converts the object's flags as `arcsmith migrate` would (safe, unless it also has "
              "the `move_` key that they would set).",
          .check = check_legacy_move_flag};
}

}  // namespace arcsmith
