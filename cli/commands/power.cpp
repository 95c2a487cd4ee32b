#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "report/records/item_words.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

Result<std::vector<NamedRecord>> chosen_items(const Arguments& arguments, const Snapshot& tree) {
  if (arguments.has("NAME")) {
    const auto item = find_or_suggest(tree, Kind::archetype, arguments.text("NAME"));
    if (!item) return item.error();
    return std::vector<NamedRecord>{{item->object_name(), *item}};
  }
  std::vector<NamedRecord> items = head_archetypes(tree);
  std::erase_if(items, [&](const NamedRecord& each) {
    return !arguments.here.covers(each.record.file->origin()) ||
           !counts_when_worn(load_object(tree, each.record));
  });
  return items;
}

Result<Exit> run_power(const Arguments& arguments, const Console& console) {
  const bool all = arguments.has("--all");
  if (arguments.has("NAME") == all) return Error{"give either an archetype's name or --all"};
  const auto tree = open_content(arguments, console, {.sweeps = all});
  if (!tree) return tree.error();
  const auto items = chosen_items(arguments, **tree);
  if (!items) return items.error();
  const PowerRules rules = arguments.text("--rules") == rules_name(PowerRules::server)
                               ? PowerRules::server
                               : PowerRules::manual_2005;

  Table table(
      {{"archetype", "Archetype"}, {"stored", "Stored", true}, {"computed", "Computed", true}});
  Json breakdowns = Json::array();
  std::string breakdown;
  for (const auto& [name, record] : *items) {
    const ObjectValues item = load_object(**tree, record);
    const ItemPower power = item_power_of(item, rules);
    table.add({name, power.stored, power.computed});
    breakdowns.push(power_json(name, power, rules));
    breakdown = power_text(name, power, rules, console.out.style);
    if (!counts_when_worn(item)) {
      console.note(std::string(name) + " is not equipment, so its power has no effect in play.");
    }
  }
  if (arguments.wants("json")) {
    console.out.line((all ? breakdowns : breakdowns.elements().front()).dump());
  } else if (wants_rows(arguments)) {
    print_rows(arguments, console, table);
  } else {
    console.out.write(all ? table.text(console.out.style) : breakdown);
  }
  return Exit::fine;
}

}  // namespace

Command power_command() {
  return {"power",
          "Work out an item's power, and show what makes it up",
          {{"NAME", "An archetype", "ARCH"},
           {"--all", "List all equipment instead"},
           one_of("--rules", "Whose formula to use", "FORMULA", {"server", "manual-2005"}),
           table_format_option()},
          {"arcsmith power -C samples/world emberblade",
           "arcsmith power -C samples/world emberblade --rules manual-2005",
           "arcsmith power -C samples/world --all --format tsv"},
          run_power};
}

}  // namespace arcsmith
