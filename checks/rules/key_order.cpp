#include <fmt/core.h>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_key_order(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  const Setting* still = object.find("is_animated");
  if (still == nullptr || number_of(*still) != 0) return;
  const Setting* animation = object.find("animation");
  if (animation == nullptr || animation->value == "NONE" || animation < still) return;
  const File& file = object.file();
  findings
      .add(file, still->span(),
           "'is_animated 0' stands before 'animation', which switches it on again")
      .unsafe_fix("Move it after 'animation'",
                  {{still->whole(), ""},
                   insert_lines(file.bytes(), animation->whole().end,
                                fmt::format("{}\n", file.text(still->span())))});
}

}  // namespace

Rule key_order_rule() {
  return {.name = "key-order",
          .severity = Severity::warning,
          .fires_when = "`is_animated 0` stands before the object's `animation`.",
          .in_game = "`animation` switches it on again, so a gate or lever cycles by itself.",
          .fix = "Moves the line after `animation` (a guess).",
          .check_object = check_key_order};
}

}  // namespace arcsmith
