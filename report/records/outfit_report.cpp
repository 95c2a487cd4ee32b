#include "report/records/outfit_report.hpp"

#include <fmt/core.h>

#include "assets/embedded.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/syntax/schema.hpp"
#include "report/records/item_words.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

std::string outfit_power_text(const Outfit& outfit) {
  if (!outfit.limited_by_power)
    return fmt::format("Item power {}, which does not limit a monster", outfit.power);
  return fmt::format("Item power {} of {}", outfit.power, outfit.level);
}

std::string outfit_bonuses_text(const Outfit::Item& item) {
  const ItemStats stats = stats_of(item.values);
  std::vector<std::string> parts{stats.magic != 0 ? "magic " + with_sign(stats.magic) : "",
                                 bonuses_text(stats)};
  std::erase(parts, "");
  return join(parts, ", ");
}

Table outfit_items_table(const Outfit& outfit) {
  Table table({{"archetype", "Item"},
               {"power", "Power", true},
               {"worn", ""},
               {"refusal", "Worn"},
               {"bonuses", "Bonuses"}});
  for (const Outfit::Item& item : outfit.items) {
    const std::string refusal = refusal_text(outfit, item);
    table.add({item.archetype,
               item.power.stored,
               {"", refusal.empty()},
               {refusal.empty() ? "yes" : "no: " + refusal, refusal},
               outfit_bonuses_text(item)});
  }
  return table;
}

Table outfit_slots_table(const Outfit& outfit) {
  Table table(
      {{"slot", "Slot"}, {"used", "Used", true}, {"has", "Has", true}, {"items", "Filled by"}});
  for (const Outfit::Slot& slot : outfit.slots) {
    table.add({{std::string(slot.field->label), slot.field->key},
               slot.used,
               slot.has,
               join(slot.items, ", ")});
  }
  return table;
}

Json outfit_json(const Outfit& outfit) {
  return Json::object()
      .set("body", outfit.body)
      .set("level", outfit.level)
      .set("power", outfit.power)
      .set("limited_by_power", outfit.limited_by_power)
      .set("least_level", outfit.least_level)
      .set("items", outfit_items_table(outfit).json())
      .set("slots", outfit_slots_table(outfit).json());
}

Table equipment_table(const std::vector<Equipment>& equipment) {
  Table table({{"archetype", "Archetype"},
               {"stored", "Stored power", true},
               {"computed", "Computed", true}});
  for (const Equipment& each : equipment)
    table.add({each.archetype, each.stored_power, each.computed_power});
  return table;
}

const std::vector<FigureSlot>& figure_slots() {
  static const std::vector<FigureSlot> slots = [] {
    const auto number = [](std::string_view text) {
      return static_cast<int>(parse_integer(text).value_or(0));
    };
    std::vector<FigureSlot> all;
    for (const auto& row : asset_rows(embedded::figure_tsv()))
      all.push_back({&schema().field(row[0]), number(row[1]), number(row[2])});
    return all;
  }();
  return slots;
}

}  // namespace arcsmith
