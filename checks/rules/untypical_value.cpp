#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "game/balance/peers.hpp"

namespace arcsmith {
namespace {

// A slip in the key or the number is reported as that.
bool is_read_as_meant(const Subject& object, const Field& field) {
  const Setting* line = object.find(field.key);
  if (has_misread_line(object.file(), object.object().whole())) return false;
  if (line == nullptr) return !object.misspells(field.key);
  return field.kind == ValueKind::real ? parse_real(line->value).has_value()
                                       : parse_integer(line->value) == number_of(*line);
}

void check_untypical_value(const Survey& survey, Findings& findings) {
  for (const auto& [archetype, typical] : odd_values(survey.tree())) {
    const Subject& object = survey.subject(archetype);
    const std::string_view key = typical.field->key;
    if (!is_read_as_meant(object, *typical.field)) continue;
    const bool keeps_sign = key == "speed" && object.real(key) < 0;
    const std::string median = typical_text(keeps_sign ? -typical.median() : typical.median());
    findings.add(object.file(), object.span_of(key), typical.verdict())
        .unsafe_fix(fmt::format("Write {}", median), object.put(key, median));
  }
}

}  // namespace

Rule untypical_value_rule() {
  return {.name = "untypical-value",
          .severity = Severity::hint,
          .fires_when =
              "A monster's `hp`, `maxhp`, `dam`, `wc`, `ac`, `speed` or `exp` is far outside those "
              "of the monsters of a like level. An item's `dam`, `ac`, `weight` or `value` is far "
              "outside those of its type and a like item power. It takes ten such peers. An item's "
              "`dam` is also held against all others of its type, of which two are enough.",
          .in_game = "It is much harder, easier, dearer or cheaper than players will expect.",
          .fix = "Writes the median of the peers (a guess).",
          .check_tree = check_untypical_value};
}

}  // namespace arcsmith
