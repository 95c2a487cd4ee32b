#include "game/loot/sources.hpp"

#include <fmt/core.h>

#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/loot_options.hpp"
#include "report/loot/odds_report.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_sources(const Arguments& arguments, const Console& console) {
  const Result<Sampling> sampling = read_sampling_at_difficulty(arguments);
  if (!sampling) return sampling.error();

  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const std::string item = arguments.text("ITEM");
  Progress progress;
  const auto found = with_progress_bar(console, progress, [&] {
    return find_sources(**tree, item, sampling->model, {progress, sampling->threads});
  });
  if (!found) return found.error();
  for (const Error& fault : found->faults)
    console.warning("some sources may be missing: " + fault.message);
  const Table keepers = keepers_table(*found);
  print_table(arguments, console, fmt::format("What drops {}", item), sources_table(*found),
              Json::object().set("archetype", item).set("abilities", keepers.json()), "sources");
  print_further_table(arguments, console, kKeepersHeading, keepers);
  return Exit::fine;
}

}  // namespace

Command sources_command() {
  return {"sources",
          "List everything that can drop an item, and how often",
          with_sampling_options("100000", {needed("ITEM", "An archetype", "ARCH"),
                                           difficulty_option(), table_format_option()}),
          {"arcsmith sources -C samples/world fire_opal",
           "arcsmith sources -C samples/world amber --difficulty 12 --format csv"},
          run_sources,
          "A source that drops it only at another difficulty is shown at that one. Holders that "
          "keep it, as a monster does its spells, are listed apart, and not in CSV."};
}

}  // namespace arcsmith
