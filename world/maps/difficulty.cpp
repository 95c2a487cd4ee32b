#include "world/maps/difficulty.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "world/maps/placed.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {

namespace {

// The stock game's experience for the levels 1 to 24, in thousands.
constexpr std::array<double, 24> kLevelThresholds = {
    0,    2,    4,    8,    16,   32,   64,   125,  250,  500,  900,   1400,
    2000, 2600, 3300, 4100, 4900, 5700, 6600, 7500, 8500, 9500, 10600, 11800};

double experience_of_spawn(const Snapshot& tree, const ObjectValues& generator) {
  constexpr int64_t kMostCounted = 16;
  const Record spawn = tree.find(Kind::archetype, generator.text("other_arch"));
  if (!spawn) return 0;
  const int64_t limit = read_integer(generator.pair("generator_limit"));
  const int64_t times = (limit == 0 || limit >= kMostCounted ? kMostCounted : limit) / 2;
  return static_cast<double>(times) * static_cast<double>(Glance(tree, spawn).number("exp"));
}

double experience_on_tile(const Snapshot& tree, const Glance& object) {
  const bool is_part = object.record().object().role == Role::part;
  if (!is_part && !object.flag("monster") && !object.flag("generator")) return 0;
  if (!is_part && !object.flag("generator") && object.own_line("artifact") == nullptr)
    return static_cast<double>(object.number("exp"));
  const ObjectValues values = load_without_inventory(tree, object.record());
  const auto own = static_cast<double>(values.number("exp"));
  return (values.flag("monster") ? own : 0) +
         (values.flag("generator") ? own + experience_of_spawn(tree, values) : 0);
}

// Nothing if a part that counts lies on the map for some of the objects that are alike, and not for
// others.
std::optional<double> experience_on(const Snapshot& tree, const ObjectsOnTiles& placed) {
  const File& map = *placed.excerpt;
  double total = 0;
  for (const Record object : placed.objects) {
    const Glance head(tree, object);
    double each = experience_on_tile(tree, head);
    for (const Record record : added_parts(tree, head)) {
      const Glance part(tree, record);
      if (!part.flag("exp") && !part.flag("generator")) continue;
      const TileBounds bounds = map.bounds_of(object.object());
      const auto is_on = [&](std::array<int16_t, 2> at) {
        return is_on_map(map, {at[0] + part.number("x"), at[1] + part.number("y")});
      };
      if (is_on(bounds.least) && is_on(bounds.most)) {
        each += experience_on_tile(tree, part);
      } else if (placed.count_of(object) > 1) {
        return std::nullopt;
      }
    }
    total += each * static_cast<double>(placed.count_of(object));
  }
  return total;
}

}  // namespace

int64_t difficulty_of(const Snapshot& tree, const File& map) {
  const int64_t written = map.map_header().number(map.bytes(), "difficulty");
  return written != 0 ? written : computed_difficulty(tree, map);
}

int64_t computed_difficulty(const Snapshot& tree, const File& map) {
  std::optional<double> total = experience_on(tree, samples_on_tiles(tree, map));
  if (!total) total = experience_on(tree, objects_on_tiles(tree, map));
  const MapHeader& header = map.map_header();
  const double density = std::trunc(std::pow(std::max(total.value_or(0), 0.0), 1.75) /
                                    static_cast<double>(header.width * header.height + 1));
  return 1 + std::ranges::count_if(kLevelThresholds,
                                   [&](double thousands) { return thousands * 1000 < density; });
}

}  // namespace arcsmith
