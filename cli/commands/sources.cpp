#include "game/loot/sources.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "cli/core/printing.hpp"
#include "cli/options/loot_options.hpp"
#include "cli/options/question_options.hpp"
#include "report/loot/map_report.hpp"
#include "report/loot/odds_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

// A table of all would take more memory than the maps, so they are printed some at a time.
constexpr size_t kPlacesAtOnce = 1000;

// `json` is an object with members, and gets "places".
void print_places(const Arguments& arguments, const Console& console, const Snapshot& tree,
                  std::span<const ItemPlace> places, const Json& json) {
  const bool is_json = arguments.wants("json");
  if (is_json) console.out.write(json.dump().substr(0, json.dump().size() - 1) + R"(,"places":[)");
  for (size_t first = 0; first == 0 || first < places.size(); first += kPlacesAtOnce) {
    const Table some =
        places_table(tree, places.subspan(first, std::min(kPlacesAtOnce, places.size() - first)));
    if (is_json) {
      console.out.write((first > 0 ? "," : "") + json_elements(some));
    } else {
      print_rows(arguments, console, some, first == 0);
    }
  }
  if (is_json) console.out.line("]}");
}

void print_best_places(const Arguments& arguments, const Console& console, const Snapshot& tree,
                       std::span<const ItemPlace> places, size_t limit) {
  const size_t shown = std::min(places.size(), limit);
  print_table(arguments, console, fmt::format("Where a player gets {}", arguments.text("ITEM")),
              places_table(tree, places.first(shown)));
  if (shown == places.size()) return;
  console.out.line(fmt::format("  ... and {} more; see --limit",
                               with_thousands(static_cast<int64_t>(places.size() - shown))));
}

Result<Exit> run_sources(const Arguments& arguments, const Console& console) {
  const Result<Sampling> sampling = read_sampling_at_difficulty(arguments);
  if (!sampling) return sampling.error();
  const Result<int64_t> limit = read_row_limit(arguments);
  if (!limit) return limit.error();

  const auto tree = open_for_question(arguments, console, true);
  if (!tree) return tree.error();
  const std::string item = arguments.text("ITEM");
  const bool only_places = arguments.has("--places");
  Progress progress;
  const Effort effort{progress, sampling->threads};
  const auto found = with_progress_bar(console, progress, [&] {
    return only_places ? LootSources()
                       : find_sources(**tree, item, sampling->model, effort.part(0, 2));
  });
  if (!found) return found.error();
  const auto where = with_progress_bar(console, progress, [&] {
    return wants_rows(arguments) && !only_places
               ? ItemPlaces()
               : find_places(**tree, item, sampling->model, effort.part(1, 2));
  });
  if (!where) return where.error();
  for (const Error& fault : found->faults.empty() ? where->faults : found->faults)
    console.warning("some sources may be missing: " + fault.message);
  if (only_places && !(*tree)->maps_are_loaded())
    console.note("No maps are open, so only formulae are searched; add --maps DIR.");

  Json json = Json::object().set("archetype", item);
  if (!only_places && arguments.wants("json")) {
    json.set("abilities", keepers_table(*found).json())
        .set("sources", sources_table(*found).json());
  } else if (!only_places) {
    print_table(arguments, console, fmt::format("What drops {}", item), sources_table(*found));
    print_further_table(arguments, console, kKeepersHeading, keepers_table(*found));
    if (wants_rows(arguments) || (where->places.empty() && !(*tree)->maps_are_loaded()))
      return Exit::fine;
    console.out.line("");
  }
  if (arguments.wants("text")) {
    print_best_places(arguments, console, **tree, where->places, *limit);
  } else {
    print_places(arguments, console, **tree, where->places, json);
  }
  return Exit::fine;
}

}  // namespace

Command sources_command() {
  return {"sources",
          "List everything that can drop an item, and where a player gets it",
          with_sampling_options("100000",
                                {needed("ITEM", "An archetype", "ARCH"),
                                 {"--places", "List only the places in maps, and the formulae"},
                                 row_limit_option(),
                                 maps_option(),
                                 no_maps_option(),
                                 difficulty_option(),
                                 table_format_option()}),
          {"arcsmith sources -C samples/world fire_opal",
           "arcsmith sources -C samples/world amber --difficulty 12 --format csv",
           "arcsmith sources -C samples/world --maps samples/maps moonstone --places"},
          run_sources,
          "A source that drops it only at another difficulty is shown at that one. Whatever has it "
          "but never drops it, as a monster has its spells, is listed apart and left out of CSV. "
          "Each place is worked out at the difficulty of its map; --limit shortens only the "
          "places, and CSV has them with --places."};
}

}  // namespace arcsmith
