#include "game/items/outfit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/closest.hpp"
#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "report/records/outfit_report.hpp"

namespace arcsmith {
namespace {

Result<Exit> print_equipment_for_slot(const Arguments& arguments, const Console& console,
                                      const Snapshot& tree) {
  constexpr std::string_view kPrefix = "body_";
  const std::string name = arguments.text("--slot");
  std::vector<std::string_view> names;
  for (const Field* slot : body_slots()) {
    names.push_back(slot->key.substr(kPrefix.size()));
    if (name != names.back() && name != slot->key) continue;
    std::vector<Equipment> fitting = all_equipment(tree);
    std::erase_if(fitting,
                  [&](const Equipment& each) { return std::ranges::count(each.slots, slot) == 0; });
    print_table(arguments, console, fmt::format("What takes the slot {}", names.back()),
                equipment_table(fitting), Json::object().set("slot", slot->key), "items");
    return Exit::fine;
  }
  return Error{
      fmt::format("no body slot is named '{}'{}", name, did_you_mean(best_guess(name, names)))};
}

Result<Exit> run_outfit(const Arguments& arguments, const Console& console) {
  if (arguments.has("BODY") == arguments.has("--slot"))
    return Error{"give either a body with its items, or --slot"};
  const auto level = arguments.integer("--level", 1, Outfit::kMostLevel);
  if (!level) return level.error();
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  if (arguments.has("--slot")) return print_equipment_for_slot(arguments, console, **tree);
  const auto outfit = dress(**tree, arguments.text("BODY"), *level, arguments.all("ITEM"));
  if (!outfit) return outfit.error();

  if (arguments.wants("json")) {
    console.out.json(outfit_json(*outfit));
  } else if (wants_rows(arguments)) {
    print_rows(arguments, console,
               outfit->items.empty() ? outfit_slots_table(*outfit) : outfit_items_table(*outfit));
  } else {
    print_heading(console, fmt::format("{} at level {}", outfit->body, outfit->level));
    if (!outfit->items.empty())
      console.out.line(outfit_items_table(*outfit).text(console.out.style, "  "));
    console.out.line(outfit_slots_table(*outfit).text(console.out.style, "  "));
    console.out.line(fmt::format("{}. The set needs level {}.", outfit_power_text(*outfit),
                                 outfit->least_level));
  }
  const bool all_worn = std::ranges::all_of(outfit->items, [](const Outfit::Item& item) {
    return item.refusal == Outfit::Refusal::none;
  });
  return all_worn ? Exit::fine : Exit::findings;
}

}  // namespace

Command outfit_command() {
  return {"outfit",
          "Put items on a player race or monster, and see what fits",
          {{"BODY", "A player race or a monster", "ARCH"},
           repeated("ITEM", "The items to put on, in order", "ARCH"),
           {"--level", "The wearer's level, which limits item power", "N", "1"},
           {"--slot", "List the items that take this body slot instead", "SLOT"},
           table_format_option()},
          {"arcsmith outfit -C samples/world fenfolk_player emberblade barrow_helm --level 20",
           "arcsmith outfit -C samples/world --slot arm"},
          run_outfit,
          "The exit status is 1 if an item does not fit."};
}

}  // namespace arcsmith
