#include <fmt/core.h>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_hp_above_maxhp(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  if (!object.flag("monster") || !object.decides({"hp", "maxhp", "monster"})) return;
  const int64_t hp = object.number("hp");
  const int64_t most = object.number("maxhp");
  if (most <= 0 || hp <= most || object.find("artifact") != nullptr) return;
  findings
      .add(object.file(), object.span_of_first({"hp", "maxhp", "monster"}),
           fmt::format("hp {} is above maxhp {}", hp, most))
      .unsafe_fix("Raise maxhp", object.put("maxhp", std::to_string(hp)));
}

}  // namespace

Rule hp_above_maxhp_rule() {
  return {.name = "hp-above-maxhp",
          .severity = Severity::warning,
          .fires_when = "A monster's `hp` is above its `maxhp`.",
          .in_game = "It never heals back to where it began.",
          .fix = "Raises `maxhp` (a guess).",
          .check_object = check_hp_above_maxhp};
}

}  // namespace arcsmith
