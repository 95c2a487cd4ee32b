#include "report/records/power_report.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "report/words/figures.hpp"
#include "report/words/table.hpp"

namespace arcsmith {
namespace {

Table parts_table(const ItemPower& power) {
  Table table({{"what", "Enchantment"}, {"count", "Counts", true}});
  for (const ItemPower::Part& part : power.parts) {
    table.add({part.label, {with_sign(part.count), part.count}});
  }
  return table;
}

}  // namespace

std::string_view rules_name(PowerRules rules) {
  return rules == PowerRules::server ? "server" : "manual-2005";
}

std::string power_text(std::string_view archetype, const ItemPower& power, PowerRules rules,
                       const Style& style) {
  Table table = parts_table(power);
  table.add({"Enchantment count", power.count});
  table.add(
      {power.extrapolated ? "Computed power (extrapolated)" : "Computed power", power.computed});
  table.add({"Stored power", power.stored});
  table.add({"Level needed", power.level_needed});
  return fmt::format("{}, by the {} rules\n{}", style.bold(printable(archetype)), rules_name(rules),
                     table.text(style, "  ", false));
}

Json power_json(std::string_view archetype, const ItemPower& power, PowerRules rules) {
  return Json::object()
      .set("archetype", archetype)
      .set("rules", rules_name(rules))
      .set("parts", parts_table(power).json())
      .set("count", power.count)
      .set("computed", power.computed)
      .set("extrapolated", power.extrapolated)
      .set("stored", power.stored)
      .set("level_needed", power.level_needed);
}

}  // namespace arcsmith
