#include "game/items/item_power.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checks/rules/rules.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

constexpr int64_t kNotablePowerGap = 10;

void check_item_power(const Survey& survey, const Subject& object, Findings& findings) {
  if (object.usual_body_slot().empty() || object.type() == object_type::kRod ||
      object.type() == object_type::kWand || (!object.is_head() && object.archetype() == nullptr))
    return;
  const ItemPower power = item_power_of(load_without_inventory(survey.tree(), object.record()));
  const auto [less, more] = std::minmax(power.stored, power.computed);
  if (more - less < kNotablePowerGap || more < 2 * less) return;
  if (const Subject* archetype = object.archetype()) {
    const ItemPower usual =
        item_power_of(load_without_inventory(survey.tree(), archetype->record()));
    if (usual.stored == power.stored && usual.computed == power.computed) return;
  }
  Finding& finding = findings.add(
      object.file(), object.span_of("item_power"),
      fmt::format("its item power is {}, but its bonuses make {}", power.stored, power.computed));
  if (schema().field("item_power").width.holds(power.computed) &&
      object.find("artifact") == nullptr) {
    finding.unsafe_fix("Use the computed power",
                       object.put("item_power", std::to_string(power.computed)));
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
      .check_object = check_item_power};
}

}  // namespace arcsmith
