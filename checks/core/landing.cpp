#include "checks/core/landing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "checks/core/map_questions.hpp"
#include "edits/maps/written_map.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/masks.hpp"
#include "world/objects/object_roles.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

bool can_give_way(const Subject& object) {
  return is_door_type(object.type()) || object.flag("alive") || object.flag("can_roll");
}

// In a sketch with a few objects, an empty tile says nothing.
bool is_laid_out(const Survey& survey, const File& map) {
  survey.note(question_about_all_objects(map));
  constexpr int64_t kTilesForEachInUse = 8;
  const MapHeader& header = map.map_header();
  int64_t in_use = 0;
  for (int64_t x = 0; x < header.width; ++x) {
    for (int64_t y = 0; y < header.height; ++y) in_use += map.stacks().at(x, y) != 0 ? 1 : 0;
    if (in_use * kTilesForEachInUse >= header.width * header.height) return true;
  }
  return false;
}

// Without a parse, as most objects have no parts.
void add_part_at(const Survey& survey, const File& map, Span head, MapTile offset,
                 std::vector<const Subject*>& parts) {
  const std::string_view opening = line_at(map.bytes(), head.begin).text;
  const Subject* archetype = survey.archetype(trim(opening.substr(first_word(opening).size())));
  if (archetype == nullptr || archetype->object().parts.empty()) return;
  for (const Record record : parts_of(survey.tree(), archetype->record())) {
    const Subject& part = survey.subject(record);
    if (MapTile{part.number("x"), part.number("y")} != offset) continue;
    parts.push_back(&part);
    // A part of an exit acts through its head, so add the head too.
    if (is_exit_type(archetype->type())) parts.push_back(archetype);
  }
}

// The parts of ships, bridges and lakes whose heads lie to the north and west.
std::vector<const Subject*> parts_at(const Survey& survey, MapSpot spot) {
  constexpr int64_t kWidestObject = 5;
  const TileStacks& stacks = spot.map->stacks();
  std::vector<const Subject*> parts;
  std::vector<Span> heads;
  for (int64_t x = 0; x < kWidestObject; ++x) {
    for (int64_t y = 0; y < kWidestObject; ++y) {
      const MapTile tile{spot.tile.x - x, spot.tile.y - y};
      survey.note(question_about_tile(*spot.map, tile));
      stacks.samples_of(stacks.at(tile.x, tile.y), heads);
      for (const Span head : heads) add_part_at(survey, *spot.map, head, {x, y}, parts);
    }
  }
  return parts;
}

}  // namespace

std::string SurveyedExit::destination_in_words() const {
  return tile_text(exit.to) +
         (exit.has_path ? fmt::format(" of '{}'", object.text("slaying")) : "");
}

Splices SurveyedExit::leading_to(MapTile tile) const {
  Splices splices = object.put("hp", std::to_string(tile.x));
  std::ranges::move(object.put("sp", std::to_string(tile.y)), std::back_inserter(splices));
  return splices;
}

std::optional<SurveyedExit> survey_exit(const Survey& survey, const Subject& object) {
  if (!is_exit_type(object.type()) || object.object().role != Role::map_object) return std::nullopt;
  std::optional<MapExit> exit = exit_of(Glance(survey.tree(), object.record()));
  if (!exit) return std::nullopt;
  const Arrival arrival = arrival_of(survey.tree(), *exit);
  const bool is_exact =
      exit->to.x >= 0 && exit->to.y >= 0 &&
      (arrival.how == Arrival::How::at_place || arrival.how == Arrival::How::by_tiling);
  return SurveyedExit{object, std::move(*exit), arrival,
                      is_exact ? std::optional(landing_at(survey, arrival.spot)) : std::nullopt};
}

Landing landing_at(const Survey& survey, MapSpot spot) {
  const TileStacks& stacks = spot.map->stacks();
  if (!stacks.contains(spot.tile.x, spot.tile.y)) return {};
  survey.note(question_about_tile(*spot.map, spot.tile));
  std::vector<Span> samples;
  stacks.samples_of(stacks.at(spot.tile.x, spot.tile.y), samples);
  const std::vector<Span> upwards = samples;
  std::ranges::sort(samples, {}, &Span::begin);
  samples.erase(std::unique(samples.begin(), samples.end()), samples.end());
  Landing landing{.is_empty = samples.empty() && is_laid_out(survey, *spot.map)};
  bool is_allowed = false;
  const auto add = [&](const Subject& object) {
    const int64_t type = object.type();
    landing.is_empty = false;
    if (is_exit_type(type)) landing.exit = object.name();
    landing.has_machine =
        landing.has_machine || type == object_type::kCreator || type == object_type::kTeleporter;
    is_allowed = is_allowed || (object.number("move_allow") & kMoveWalk) != 0;
    if ((object.number("move_block") & kMoveWalk) != 0 && !can_give_way(object))
      landing.wall = object.name();
    if (is_allowed) landing.wall = {};
  };
  const FilePtr excerpt = spot.map->excerpt_with(samples);
  const std::vector<Object>& parsed = excerpt->parsed().objects;
  for (const Span sample : upwards) {
    const auto found = std::ranges::lower_bound(
        parsed, sample.begin, {}, [](const Object& each) { return each.opening.begin; });
    Subject object({excerpt.get(), static_cast<int>(found - parsed.begin())});
    object.inherit_from(survey.archetype(object.name()));
    add(object);
  }
  if (!landing.is_bad()) return landing;
  for (const Subject* part : parts_at(survey, spot)) add(*part);
  return landing;
}

void visit_ways_back(const Survey& survey, const SurveyedExit& way,
                     const std::function<void(const Subject&, const MapExit&)>& visitor) {
  const File& here = way.object.file();
  const File& map = *way.arrival.spot.map;
  survey.note(question_about_exits(map, here.game_path()));
  const FilePtr there = map.samples_with(std::array{file_name_of(here.path())});
  for (int index = 0; index <= last_index(there->parsed().objects); ++index) {
    Subject object({there.get(), index});
    if (object.object().role != Role::map_object || object.find("slaying") == nullptr) continue;
    const std::optional<MapExit> back = exit_of(Glance(survey.tree(), object.record()));
    if (!back || back->path != here.game_path()) continue;
    object.inherit_from(survey.archetype(object.name()));
    visitor(object, *back);
  }
}

bool is_stairs(const Subject& exit) {
  const std::string_view name = exit.name();
  return (name.find("stair") != std::string_view::npos ||
          name.find("ladder") != std::string_view::npos) &&
         exit.find("face") == nullptr;
}

std::string Landing::in_words() const {
  return is_empty ? "where there is no floor" : fmt::format("in '{}'", wall);
}

}  // namespace arcsmith
