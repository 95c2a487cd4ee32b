#include <fmt/core.h>

#include "rules.hpp"

namespace arcsmith {
namespace {

void check_hp_above_maxhp(const Survey& survey, Findings& findings) {
  for (const Subject* head : survey.heads()) {
    if (!head->flag("monster")) continue;
    const int64_t hp = head->number("hp");
    const int64_t most = head->number("maxhp");
    if (most <= 0 || hp <= most) continue;
    findings
        .add(head->file(), head->span_of("hp"), fmt::format("hp {} is above maxhp {}", hp, most))
        .unsafe_fix("Raise maxhp", head->put("maxhp", std::to_string(hp)));
  }
}

}  // namespace

Rule hp_above_maxhp_rule() {
  return {.name = "hp-above-maxhp",
          .severity = Severity::warning,
          .fires_when = "A monster's `hp` is above its `maxhp`.",
          .in_game = "It never heals back to where it began.",
          .fix = "Raises `maxhp` (a guess).",
          .check = check_hp_above_maxhp};
}

}  // namespace arcsmith
