#include <fmt/core.h>

#include <map>

#include "checks/rules/rules.hpp"
#include "edits/migrate/conversions.hpp"
#include "edits/migrate/movement.hpp"

namespace arcsmith {
namespace {

std::string successor_in_words(std::string_view successor) {
  if (successor == "delete") return "the line can go";
  if (successor == ".face file") return "it now belongs in a .face file";
  if (successor == "inventory item") return "an event is now an item in the inventory";
  return fmt::format("its successor is '{}'", successor);
}

// Empty for a key that is in use on this object.
std::string_view successor_on(const Snapshot& tree, Record object, const Field& field) {
  if (field.key != "last_heal") return field.successor;
  return last_heal_meant_gen_sp_armour(tree, object) ? "gen_sp_armour" : "";
}

void check_obsolete_keys_of(const Survey& survey, const Subject& object, Findings& findings) {
  const Snapshot& tree = survey.tree();
  // One conversion takes several lines at once, and they share it.
  std::map<const Conversion*, std::shared_ptr<const Fix>> fixes;
  for (const Setting& setting : object.settings()) {
    if (setting.field == nullptr || setting.misread) continue;
    const Field& field = *setting.field;
    const std::string_view successor = successor_on(tree, object.record(), field);
    if (successor.empty() || sets_movement(field.key)) continue;
    Finding& finding =
        findings.add(object.file(), setting.key_span(),
                     fmt::format("'{}' is obsolete{}; {}", setting.key,
                                 field.successor.empty() ? " on weapons and armour" : "",
                                 successor_in_words(successor)));
    if (field.key == "smoothface") finding.in_game("It still works, with a logged error.");
    if (successor == "delete") {
      finding.as(Severity::hint).safe_fix("Delete the line", {{setting.whole(), ""}});
    } else if (const Conversion* conversion = field.key == "event_*"
                                                  ? *find_conversion("events")
                                                  : conversion_of_key(field.key)) {
      const auto [fix, is_new] = fixes.try_emplace(conversion);
      if (is_new)
        fix->second =
            finding.offer({convert_object(tree, *conversion, object.record())}).diagnostic().fix;
      finding.diagnostic().fix = fix->second;
    }
  }
}

void check_face_set_numbers(const Survey& survey, const File& file, Findings& findings) {
  if (survey.is_for_1_75() || file.parsed().face_sets.empty()) return;
  Splices splices = convert_face_set_numbers(file);
  if (splices.empty()) return;
  const Span first = splices.front().span;
  findings
      .add(file, first, "face sets no longer have numbers; the server takes this one for a name")
      .as(Severity::error)
      .unsafe_fix("Convert image_info", std::move(splices));
}

}  // namespace

Rule obsolete_key_rule() {
  return {.name = "obsolete-key",
          .severity = Severity::warning,
          .fires_when =
              "An object has an old key such as `armour`, `immune`, `magicmap`, `event_apply`, "
              "`last_heal` on armour, or an inline `anim` block. It is a hint if the key never "
              "needs a successor. Set numbers in `image_info` are an error.",
          .in_game = "It is ignored, so the monster has no armour and the face no colour.",
          .fix =
              "Converts it as `arcsmith migrate --all` would (a guess), or deletes a key without "
              "successor (safe).",
          .check_file = check_face_set_numbers,
          .check_object = check_obsolete_keys_of};
}

}  // namespace arcsmith
