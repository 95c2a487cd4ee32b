#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "checks/rules/rules.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

bool have_same_lines(const Subject& a, const Subject& b) {
  const auto lines_of = [](const Subject& object) {
    std::vector<std::pair<std::string_view, std::string_view>> lines;
    for (const Setting& each : object.settings()) {
      if (!is_place_key(each.key)) lines.emplace_back(each.key, each.value);
    }
    return lines;
  };
  return a.name() == b.name() && a.object().items.empty() && b.object().items.empty() &&
         lines_of(a) == lines_of(b);
}

bool is_stocked(const Subject& object) {
  return object.type() == object_type::kShopFloor && !object.text("randomitems").empty() &&
         object.text("randomitems") != "none";
}

// Two plain floors or walls are as good as one, and traps and lava are doubled to hurt more.
bool matters_when_doubled(const Subject& object) {
  return object.flag("alive") || is_stocked(object) || object.type() == object_type::kLockedDoor;
}

bool repeats_object_below(ObjectStack stack, size_t level) {
  const Subject& object = *stack[level].object;
  const auto is_same = [&](const StackedObject& below) {
    return have_same_lines(object, *below.object);
  };
  const auto is_monster = [](const StackedObject& each) { return each.object->flag("monster"); };
  if (std::ranges::any_of(stack.first(level), is_same))
    return stack[level].is_floor || object.flag("no_pick") || object.flag("alive");
  // Most stacks are a floor and one thing.
  return level > 1 && is_monster(stack[level]) &&
         std::ranges::any_of(stack.first(level), is_monster);
}

void check_stacked_twice(const Survey& /*survey*/, const SurveyedMap& map, Findings& findings) {
  // More than these come from one stroke of a brush, and are one finding.
  constexpr int64_t kMostSlips = 4;
  std::vector<StackPlace> places = map.places_where(repeats_object_below);
  const auto name_at_place = [&](const StackPlace& place) {
    return map.at(place.tile)[place.level].object->name();
  };
  std::map<std::string_view, int64_t> counts;
  for (const StackPlace& place : places) ++counts[name_at_place(place)];
  std::set<std::string_view> seen;
  std::erase_if(places, [&](const StackPlace& place) {
    return counts[name_at_place(place)] > kMostSlips && !seen.insert(name_at_place(place)).second;
  });
  map.visit(places, [&](const StackPlace& place, const Subject& object) {
    const int64_t count = counts[object.name()];
    Finding& finding = findings.add(
        object.file(), object.object().name,
        fmt::format(
            "'{}' {}{}", object.name(),
            object.flag("monster") ? "stands on another monster" : "lies twice on this tile",
            count > kMostSlips ? fmt::format(", and so {} times in the map", count) : ""));
    if (count <= kMostSlips) finding.unsafe_fix("Delete this one", {{object.object().whole(), ""}});
    const auto is_teleporter = [](const StackedObject& each) {
      return each.object->type() == object_type::kTeleporter;
    };
    // Many at once are meant, and so are monsters that wait to be sent in.
    if (count > kMostSlips || std::ranges::any_of(map.at(place.tile), is_teleporter))
      finding.as(Severity::hint);
    if (!matters_when_doubled(object))
      finding.as(Severity::hint).in_game("The second hides the first.");
  });
}

}  // namespace

Rule stacked_twice_rule() {
  return {
      .name = "stacked-twice",
      .severity = Severity::warning,
      .fires_when =
          "A floor, a wall or a fixture lies on a tile that already has the very same, or a "
          "monster stands on another. It is a warning for a few creatures, doors and shop floors "
          "with stock, and otherwise a hint.",
      .in_game =
          "One hides the other, but both act: a shop has twice the stock, and a door needs two "
          "keys.",
      .fix = "Deletes the second (a guess).",
      .check_map = check_stacked_twice};
}

}  // namespace arcsmith
