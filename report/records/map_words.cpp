#include "report/records/map_words.hpp"

#include <fmt/core.h>

#include <array>

namespace arcsmith {

std::span<const HeaderRow> header_rows() {
  static constexpr auto kRows = std::to_array<HeaderRow>({
      {"Map", "name", "Name", "What players are told that it is called."},
      {"Map", "width", "Size", "In tiles."},
      {"Map", "difficulty", "Difficulty",
       "It decides the treasure. Without one, the server works it out from the monsters."},
      {"Map", "region", "Region", "Without one, it is in the fallback region."},
      {"Map", "enter_x", "Entry point x", "Where players arrive if the exit names no tile."},
      {"Map", "enter_y", "Entry point y", "Where players arrive if the exit names no tile."},
      {"Light and sound", "darkness", "Darkness", "From 0, which is lit, to 5."},
      {"Light and sound", "outdoor", "Outdoor", "The light follows the time of day."},
      {"Light and sound", "nosmooth", "No smoothing",
       "Clients do not blend the edges of its floors into each other."},
      {"Light and sound", "background_music", "Music", "What clients play here."},
      {"Neighbours", "tile_path_1", "North", "The map that one walks into at this edge."},
      {"Neighbours", "tile_path_2", "East", "The map that one walks into at this edge."},
      {"Neighbours", "tile_path_3", "South", "The map that one walks into at this edge."},
      {"Neighbours", "tile_path_4", "West", "The map that one walks into at this edge."},
      {"Reset", "reset_timeout", "Seconds to reset",
       "How long the map waits before it resets. 0 means 7200, which is also the most."},
      {"Reset", "fixed_resettime", "Fixed reset time", "Visits do not delay the reset."},
      {"Reset", "reset_group", "Reset group", "Maps with the same text here reset together."},
      {"Reset", "unique", "A player's copy", "The map is one player's own."},
      {"Shop", "shopitems", "Trades in",
       "The types of item that the shop deals in, as TYPE:N;TYPE:N. N is how well it likes the "
       "type, from -100 to 100."},
      {"Shop", "shopgreed", "Greed", "A factor on its prices. 0 means 1."},
      {"Shop", "shopmin", "Lowest price", "It trades in nothing cheaper."},
      {"Shop", "shopmax", "Highest offer", "It pays no more for an item."},
      {"Shop", "shoprace", "Favoured race", "Players of this race get better prices."},
      {"Text", "msg", "Message", "Usually who made the map, and when."},
      {"Text", "maplore", "Lore", "Its story."},
  });
  return kRows;
}

std::string destination_in_words(const MapExit& exit, const Arrival& arrival) {
  const auto& [how, spot] = arrival;
  if (how == Arrival::How::random_map) return "a random map";
  if (how == Arrival::How::no_map) return exit.path + ", which the server cannot load";
  if (how == Arrival::How::off_map) return "a place off " + exit.path;
  if (spot.map == nullptr) return exit.path;
  return fmt::format("{} at {}, {}", spot.map->game_path(), spot.tile.x, spot.tile.y);
}

}  // namespace arcsmith
