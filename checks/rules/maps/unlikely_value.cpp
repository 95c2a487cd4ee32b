#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

void check_unlikely_value(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  constexpr int64_t kAll = 100;
  if (!object.is_in_map()) return;
  for (const Setting& each : object.settings()) {
    if (each.field == nullptr || each.misread || each.field->kind != ValueKind::integer) continue;
    const auto report = [&](std::string_view limit, std::string_view effect) -> Finding& {
      return findings
          .add(object.file(), each.span(),
               fmt::format("'{}' is {}, but {}", each.key, each.value, limit))
          .in_game(effect);
    };
    // A number that does not fit its field is reported by another rule.
    const auto is_above = [&](int64_t most) {
      return number_of(each) > most && each.field->width.holds(read_integer(each.value));
    };
    if (each.field->key.starts_with("resist_") && is_above(kAll)) {
      report("100 is immune", "Such attacks do less than no damage.");
    } else if (each.is("str") && object.type() == object_type::kContainer && is_above(kAll)) {
      report("100 makes the contents weightless", "What is put into it weighs less than nothing.");
    }
  }
}

}  // namespace

Rule unlikely_value_rule() {
  return {.name = "unlikely-value",
          .severity = Severity::warning,
          .fires_when = "On a map, a resistance or a container's weight reduction is above 100.",
          .in_game = "The number has an effect that nobody would ask for.",
          .check_object = check_unlikely_value};
}

}  // namespace arcsmith
