

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "report/story/crafting_report.hpp"

namespace arcsmith {
namespace {

// By an archetype, an artifact, or the name that players see.
bool makes_item_named(const Crafting& crafting, std::string_view name) {
  return crafting.formula.title == name ||
         std::ranges::count(crafting.formula.archetypes, name) > 0 ||
         std::ranges::count(crafting.products, name, &CraftedItem::name) > 0;
}

void print_crafting_with(const Arguments& arguments, const Console& console, const Snapshot& tree,
                         CraftingWithItem found) {
  if (wants_rows(arguments)) {
    print_rows(arguments, console,
               crafting_table(tree, found.making).prefix({"role", ""}, "makes"));
    return print_rows(arguments, console,
                      crafting_table(tree, found.taking).prefix({"role", ""}, "takes"), false);
  }
  if (arguments.wants("json")) {
    Json json = Json::object().set("name", arguments.text("ITEM"));
    for (const auto& [key, all] :
         {std::pair("made_by", &found.making), std::pair("goes_into", &found.taking)}) {
      Json list = Json::array();
      for (const Crafting& each : *all) list.push(crafting_json(tree, each));
      json.set(key, std::move(list));
    }
    return console.out.json(json);
  }
  for (const Crafting& each : found.making)
    console.out.write(crafting_text(tree, each, console.out.style) + "\n");
  if (found.making.empty()) console.out.line("No formula makes it.");
  if (found.taking.empty()) return console.out.line("It goes into no formula.");
  print_table(arguments, console, "It goes into", crafting_table(tree, found.taking));
}

Result<Exit> run_formula(const Arguments& arguments, const Console& console) {
  std::optional<int64_t> level;
  if (arguments.has("--level")) {
    const Result<int64_t> asked = arguments.integer("--level", 1, INT16_MAX);
    if (!asked) return asked.error();
    level = *asked;
  }
  const auto opened = open_layers(arguments, console, layers_with_maps(arguments));
  if (!opened) return opened.error();
  const Snapshot& tree = **opened;
  const ItemsByName items(tree);
  std::vector<Crafting> all;
  for (const Formula& formula : formulae_of(tree))
    all.push_back(crafting_of(tree, items, formula, level));
  if (!arguments.has("ITEM")) {
    print_table(arguments, console, "Formulae", crafting_table(tree, all), Json::object(),
                "formulae");
    return Exit::fine;
  }
  const std::string name = arguments.text("ITEM");
  const Record archetype = tree.find(Kind::archetype, name);
  CraftingWithItem found;
  for (const Crafting& each : all) {
    if (makes_item_named(each, name)) found.making.push_back(each);
    if (archetype ? takes_archetype(tree, each, archetype)
                  : std::ranges::count(each.formula.ingredients, name, &Ingredient::name) > 0)
      found.taking.push_back(each);
  }
  if (!archetype && found.making.empty() && found.taking.empty())
    return Error{unknown_name_message(tree, Kind::archetype, name)};
  print_crafting_with(arguments, console, tree, std::move(found));
  return Exit::fine;
}

}  // namespace

Command formula_command() {
  return {
      "formula",
      "Show the formulae that make or use an item, with their cost and value",
      {{"ITEM", "An archetype, an artifact or the name that players see; without it, all formulae",
        "ARCH"},
       {"--level", "The level of the skill (default: each formula's difficulty)", "N"},
       maps_option(),
       table_format_option()},
      {"arcsmith formula -C samples/world --maps samples/maps marsh_tea",
       "arcsmith formula -C samples/world --maps samples/maps --level 20 --format csv"},
      run_formula,
      "Cost and value are sums of the items' 'value', before any shop. Of several archetypes "
      "with an ingredient's name, the cheapest counts."};
}

}  // namespace arcsmith
