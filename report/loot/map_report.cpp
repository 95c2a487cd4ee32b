#include "report/loot/map_report.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "report/loot/chances.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

namespace {

Table::Cell how_cell(ItemPlace::How how) {
  constexpr std::array<std::pair<const char*, const char*>, 9> kWords = {
      {{"lying", "lies there"},
       {"chest", "in"},
       {"drop", "dropped by"},
       {"spawn", "dropped by monsters from"},
       {"shop", "sold by"},
       {"converter", "traded by"},
       {"creator", "made by"},
       {"dialog", "given by"},
       {"formula", "brewed in"}}};
  const auto& [key, words] = kWords.at(static_cast<size_t>(how));
  return {words, key};
}

std::string place_details(const ItemPlace& place) {
  std::vector<std::string> words;
  if (!place.own_name.empty()) words.push_back(place.own_name);
  if (!place.item_name.empty()) words.push_back("as " + place.item_name);
  if (!place.cost.empty()) words.push_back("for " + place.cost);
  if (!is_played_map(place.map)) words.emplace_back("not in play");
  return join(words, "; ");
}

}  // namespace

Table places_table(const Snapshot& tree, std::span<const ItemPlace> places) {
  Table table({{"map", "Map"},
               {"difficulty", "Difficulty", true},
               {"how", "How"},
               {"source", "Source"},
               {"count", "Count", true},
               {"chance", "Chance", true},
               {"units", "Quantity", true},
               {"", "First tile"},
               {"", "Details"},
               {"chance_each", ""},
               {"chance_each_margin", ""},
               {"x", ""},
               {"y", ""},
               {"address", ""},
               {"source_name", ""},
               {"item_name", ""},
               {"cost", ""},
               {"file", ""},
               {"line", ""}});
  for (const ItemPlace& place : places) {
    const auto of_map = [&](Table::Cell cell) {
      return place.map.empty() ? Table::Cell("", Json()) : std::move(cell);
    };
    const double units = place.units * static_cast<double>(place.count);
    table.add({of_map(place.map), of_map(int64_t{place.difficulty}), how_cell(place.how),
               place.source, of_map(place.count),
               of_map({(place.chance.margin > 0 ? "~" : "") + chance_text(place.chance_of_any()),
                       place.chance_of_any()}),
               of_map({mean_text(units), units}),
               of_map(fmt::format("{},{}", place.tile.x, place.tile.y)), place_details(place),
               of_map({"", place.chance.value}), of_map({"", place.chance.margin}),
               of_map(place.tile.x), of_map(place.tile.y), of_map(place.address), place.own_name,
               place.item_name, place.cost, tree.relative_path(place.file), int64_t{place.line}});
  }
  return table;
}

std::string prey_text(const Prey& prey) {
  return fmt::format("{}, {} experience", counted(prey.monsters, "monster"),
                     with_thousands(prey.experience));
}

Table touched_maps_table(std::span<const TouchedMap> maps) {
  constexpr std::array<std::string_view, 4> kWords = {"edited", "added", "removed", "reached"};
  constexpr size_t kMostShown = 4;
  Table table({{"map", "Map"},
               {"is", "Is"},
               {"uses", "Uses", true},
               {"through", "Changed names that it uses"}});
  for (const TouchedMap& map : maps) {
    std::vector<std::string> shown = map.names;
    if (shown.size() > kMostShown) {
      shown.resize(kMostShown);
      shown.back() = fmt::format("and {} more", map.names.size() - kMostShown + 1);
    }
    const std::string_view is = kWords.at(static_cast<size_t>(map.is));
    table.add({map.path,
               {std::string(map.is == TouchedMap::Is::reached ? "affected" : is), is},
               map.uses,
               {join(shown, ", "), Json::array_of(map.names)}});
  }
  return table;
}

}  // namespace arcsmith
