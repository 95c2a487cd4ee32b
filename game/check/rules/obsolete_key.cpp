#include <fmt/core.h>

#include <map>

#include "conversion.hpp"
#include "movement.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

std::string successor_in_words(std::string_view successor) {
  if (successor == "delete") return "the line can go";
  if (successor == ".face file") return "it now belongs in a .face file";
  return fmt::format("its successor is '{}'", successor);
}

void check_obsolete_keys_of(const Snapshot& tree, const Subject& object, Findings& findings) {
  // One conversion takes several lines at once, and they share it.
  std::map<const Conversion*, std::shared_ptr<const Fix>> fixes;
  for (const Setting& setting : object.settings()) {
    if (setting.field == nullptr || setting.field->successor.empty() || setting.misread) continue;
    const Field& field = *setting.field;
    if (sets_movement(field.key)) continue;
    Finding& finding = findings.add(
        object.file(), setting.key_span(),
        fmt::format("'{}' is obsolete; {}", setting.key, successor_in_words(field.successor)));
    if (field.successor == "delete") {
      finding.as(Severity::hint).safe_fix("Delete the line", {{setting.whole(), ""}});
    } else if (const Conversion* conversion = conversion_of_key(field.key)) {
      const auto [fix, is_new] = fixes.try_emplace(conversion);
      if (is_new)
        fix->second =
            finding.offer({convert_object(tree, *conversion, object.record())}).diagnostic().fix;
      finding.diagnostic().fix = fix->second;
    }
  }
}

void check_obsolete_key(const Survey& survey, Findings& findings) {
  for (const Subject* object : survey.irregular_objects())
    check_obsolete_keys_of(survey.tree(), *object, findings);
}

}  // namespace

Rule obsolete_key_rule() {
  return {.name = "obsolete-key",
          .severity = Severity::warning,
          .fires_when =
              "An object has an old key such as `armour`, `immune`, `magicmap` or an inline `anim` "
              "block. It is a hint if the key never needs a successor.",
          .in_game = "It is ignored, so the monster has no armour and the face no colour.",
          .fix =
              "Converts it as `arcsmith migrate --all` would (a guess), or deletes a key without "
              "successor (safe).",
          .check = check_obsolete_key};
}

}  // namespace arcsmith
