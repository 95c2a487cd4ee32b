#include "report/records/item_words.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"
#include "report/words/table.hpp"
#include "world/objects/artifacts.hpp"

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

std::string bonus_name(std::string_view key) {
  if (std::ranges::count(kAttributeKeys, key) > 0) return capitalised(key);
  if (key == "food") return "sustenance";
  if (key == "exp") return "speed";
  if (key == "hp") return "regeneration";
  if (key == "sp") return "mana recovery";
  if (key == "resist_physical") return "armour";
  return spoken(key);
}

std::optional<std::string> artifact_effect_text(const FormRow& row) {
  const int64_t number = row.number;
  if (!row.of_artifact || (row.line == nullptr && !row.usual)) return std::nullopt;
  const auto factor = [&](double divisor) {
    return number == 0 ? "no change" : fmt::format("× {:g}", static_cast<double>(number) / divisor);
  };
  switch (artifact_effect(row.key, number)) {
    case ArtifactEffect::none:
      return "the server ignores it";
    case ArtifactEffect::adds:
      if (number == 0) return "no change";
      return fmt::format("{} {}", number > 0 ? "adds" : "takes away",
                         with_thousands(number).substr(number > 0 ? 0 : 1));
    case ArtifactEffect::sets:
      if (row.key == "weight") return fmt::format("sets it to {} g", with_thousands(-number));
      return "sets it to " + with_thousands(row.key == "item_power" ? number : -number);
    case ArtifactEffect::tenths:
      return number == 10 ? "adds 1" : factor(10);
    case ArtifactEffect::percent:
      return factor(100);
    case ArtifactEffect::times:
      return number > 0 ? factor(1) : "makes it worthless";
    case ArtifactEffect::needs:
      return number > 0 ? fmt::format("needs ±{} or more", number) : "no change";
    default:
      return std::nullopt;
  }
}

std::string bonuses_text(const ItemStats& item) {
  std::vector<std::string> parts;
  const auto add = [&](std::string_view key, int64_t amount) {
    if (amount != 0) parts.push_back(fmt::format("{} {}", bonus_name(key), with_sign(amount)));
  };
  const auto add_mask = [&](std::string_view words, std::string_view key, uint32_t mask) {
    if (mask != 0)
      parts.push_back(fmt::format("{} {}", words, mask_in_words(*schema().field(key).table, mask)));
  };
  for (size_t i = 0; i < kAttributeKeys.size(); ++i) add(kAttributeKeys[i], item.attributes[i]);
  add("dam", item.dam);
  add("wc", item.wc);
  add("ac", item.ac);
  add("luck", item.luck);
  if (item.is(ItemFlag::worn)) {
    add("food", item.food);
    add("hp", item.hp);
    add("sp", item.sp);
    add("grace", item.grace);
    add("exp", item.exp);
  }
  for (size_t i = 0; i < kResistanceKeys.size(); ++i) add(kResistanceKeys[i], item.resistances[i]);
  for (auto i = static_cast<size_t>(ItemFlag::lifesave);
       i <= static_cast<size_t>(ItemFlag::make_invisible); ++i) {
    if (item.is(static_cast<ItemFlag>(i)))
      parts.push_back(to_lower(schema().field(kItemFlagKeys[i]).label));
  }
  add_mask("attuned to", "path_attuned", item.path_attuned);
  add_mask("repelled from", "path_repelled", item.path_repelled);
  add_mask("denied", "path_denied", item.path_denied);
  add_mask("attacks:", "attacktype", item.attacktype);
  return join(parts, ", ");
}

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
