#include <utility>

#include "base/text.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/question_options.hpp"
#include "game/items/made_items.hpp"
#include "report/records/item_words.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

Table power_table(bool has_maps) {
  std::vector<Table::Column> columns{
      {"archetype", "Archetype"}, {"stored", "Stored", true}, {"computed", "Computed", true}};
  if (has_maps)
    columns.insert(
        columns.end(),
        {{"name", "Name"}, {"count", "Count", true}, {"map", ""}, {"address", "First at"}});
  return Table(std::move(columns));
}

void print_all_powers(const Arguments& arguments, const Console& console, const Snapshot& tree,
                      PowerRules rules) {
  Table table = power_table(tree.maps_are_loaded());
  const auto add = [&](std::vector<Table::Cell> row) {
    row.resize(table.columns().size(), {"", Json()});
    table.add(std::move(row));
  };
  std::vector<std::string> breakdowns;
  for (const auto& [name, record] : head_archetypes(tree)) {
    const ObjectValues item = load_object(tree, record);
    if (!arguments.here.covers(record.file->origin()) || !counts_when_worn(item)) continue;
    const ItemPower power = item_power_of(item, rules);
    add({name, power.stored, power.computed});
    breakdowns.push_back(power_json(name, power, rules).dump());
  }
  for (const File* map : maps_here(arguments, tree)) {
    for (const MadeItem& item : items_made_in(tree, *map, rules)) {
      add({item.archetype, item.power.stored, item.power.computed, item.name, item.count, item.map,
           item.address});
      breakdowns.push_back(power_json(item.archetype, item.power, rules)
                               .set("name", item.name)
                               .set("count", item.count)
                               .set("map", item.map)
                               .set("address", item.address)
                               .dump());
    }
  }
  if (arguments.wants("json")) return console.out.line("[" + join(breakdowns, ",") + "]");
  if (wants_rows(arguments)) return print_rows(arguments, console, table);
  console.out.write(table.text(console.out.style));
}

Result<Exit> run_power(const Arguments& arguments, const Console& console) {
  const bool all = arguments.has("--all");
  if (arguments.has("NAME") == all) return Error{"give either an archetype's name or --all"};
  const auto tree = all ? open_for_question(arguments, console, true, {.sweeps = true})
                        : open_for_name(arguments, console, arguments.text("NAME"));
  if (!tree) return tree.error();
  const PowerRules rules = arguments.text("--rules") == rules_name(PowerRules::server)
                               ? PowerRules::server
                               : PowerRules::manual_2005;
  if (all) {
    print_all_powers(arguments, console, **tree, rules);
    return Exit::fine;
  }
  const Result<AddressedObject> object =
      object_meant(arguments, **tree, Kind::archetype, arguments.text("NAME"));
  if (!object) return object.error();
  const std::string_view name = object->record.object_name();
  const ObjectValues item = load_object(**tree, object->record);
  const ItemPower power = item_power_of(item, rules);
  if (!counts_when_worn(item))
    console.note(std::string(name) + " is not equipment, so its power has no effect in play.");
  if (arguments.wants("json")) {
    console.out.json(power_json(name, power, rules));
  } else if (wants_rows(arguments)) {
    Table table = power_table(false);
    table.add({name, power.stored, power.computed});
    print_rows(arguments, console, table);
  } else {
    console.out.write(power_text(name, power, rules, console.out.style));
  }
  return Exit::fine;
}

}  // namespace

Command power_command() {
  return {"power",
          "Work out an item's power, and show what makes it up",
          {{"NAME", "An archetype, or an object in a map such as /town/inn:3,4", "ARCH"},
           {"--all", "List all equipment instead, including the items that maps have changed"},
           maps_option(),
           no_maps_option(),
           one_of("--rules", "Count as today's server does, or as the game's manual of 2005 says",
                  "FORMULA", {"server", "manual-2005"}),
           table_format_option()},
          {"arcsmith power -C samples/world emberblade",
           "arcsmith power -C samples/world emberblade --rules manual-2005",
           "arcsmith power -C samples/world --all --format tsv",
           "arcsmith power -C samples/world --maps samples/maps --all"},
          run_power};
}

}  // namespace arcsmith
