#include "item_power.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "load_object.hpp"
#include "object_types.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

constexpr int64_t kNotablePowerGap = 10;

void check_item_power(const Survey& survey, Findings& findings) {
  for (const Subject* head : survey.heads()) {
    if (head->usual_body_slot().empty() || head->type() == object_type::kRod ||
        head->type() == object_type::kWand)
      continue;
    const ItemPower power = item_power_of(load_object(survey.tree(), head->record()));
    const auto [less, more] = std::minmax(power.stored, power.computed);
    if (more - less < kNotablePowerGap || more < 2 * less) continue;
    Finding& finding = findings.add(
        head->file(), head->span_of("item_power"),
        fmt::format("its item power is {}, but its bonuses make {}", power.stored, power.computed));
    if (schema().field("item_power").width.holds(power.computed)) {
      finding.unsafe_fix("Use the computed power",
                         head->put("item_power", std::to_string(power.computed)));
    }
  }
}

}  // namespace

Rule item_power_rule() {
  return {
      .name = "item-power",
      .severity = Severity::hint,
      .fires_when =
          "The stored and the computed power of a piece of equipment differ by 10 or more, and one "
          "is at least twice the other.",
      .in_game = "A strong item can be worn at a low level, or a weak one only at a high level.",
      .fix = "Writes the computed power (a guess).",
      .check = check_item_power};
}

}  // namespace arcsmith
