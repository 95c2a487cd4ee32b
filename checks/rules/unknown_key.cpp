#include <fmt/core.h>

#include "checks/core/key_slips.hpp"
#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_unknown_key(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  for (const Setting& setting : object.settings()) {
    if (setting.is_known() || setting.misread) continue;
    const bool has_own_rule = setting.field != nullptr
                                  ? !setting.field->successor.empty()
                                  : key_slip(setting.key, setting.value).has_value();
    if (has_own_rule) continue;
    findings.add(
        object.file(), setting.key_span(),
        setting.key.starts_with('#')
            ? "an indented comment is stored as a key/value pair"
            : fmt::format("the server does not read '{}'; only a script could", setting.key));
  }
}

}  // namespace

Rule unknown_key_rule() {
  return {.name = "unknown-key",
          .severity = Severity::hint,
          .fires_when =
              "An object has a key that the server does not know, that is close to none that it "
              "does, and that has no successor.",
          .in_game = "Nothing happens, unless a script reads it.",
          .check_object = check_unknown_key};
}

}  // namespace arcsmith
