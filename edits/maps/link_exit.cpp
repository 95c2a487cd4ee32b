#include "edits/maps/link_exit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "edits/maps/edit_tiles.hpp"
#include "edits/maps/written_map.hpp"
#include "edits/records/object_draft.hpp"
#include "formats/map/map_paths.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/maps/exits.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

constexpr MapTile kToEntryPoint{-1, -1};

// Nobody is sent on from it without asking, as a teleporter would do.
bool suits_as_way_back(const Snapshot& tree, Record archetype) {
  if (!archetype || archetype.object().role != Role::head) return false;
  const Glance glance(tree, archetype);
  return glance.type() == object_type::kExit && archetype.object().parts.empty() &&
         !glance.flag("invisible") && glance.text("slaying").empty();
}

// A new path is relative if the map is in the same folder or below it, so that they move together.
std::string path_to_write(std::string_view from, std::string_view old, std::string_view target) {
  if (!old.empty() && resolve_map_path(from, old) == target) return std::string(old);
  std::string relative = relative_map_path(from, target);
  const bool is_relative = old.empty() ? !relative.starts_with("../") : !old.starts_with('/');
  return is_relative ? std::move(relative) : std::string(target);
}

Result<Splices> aim_exit(const Snapshot& tree, Record exit, const File& target,
                         std::optional<MapTile> tile) {
  if (const Result<> closed = check_is_closed(exit); !closed) return closed.error();
  const Glance now(tree, exit);
  const std::string_view from = exit.file->game_path();
  const bool is_own_map = from == target.game_path();
  if (!is_exit_type(now.type()) && !is_own_map)
    return Error{fmt::format("'{}' can only lead to a tile of its own map", exit.object_name())};
  const MapTile place = tile.value_or(entry_of(target));
  // Without a path, 0, 0 stands for any other teleporter nearby.
  const bool needs_path =
      is_exit_type(now.type()) && (now.type() != object_type::kTeleporter || !is_own_map ||
                                   place == MapTile() || !now.text("slaying").empty());
  if (now.type() == object_type::kShopMat && place == MapTile())
    return Error{"a shop mat cannot lead to 0,0, which stands for another mat nearby"};
  Splices splices;
  const std::string path = path_to_write(from, now.text("slaying"), target.game_path());
  if (needs_path && path != now.text("slaying"))
    splices = put_line(*exit.file, exit.object(), "slaying", path);
  std::ranges::move(put_destination(tree, exit, needs_path ? tile.value_or(kToEntryPoint) : place),
                    std::back_inserter(splices));
  return splices;
}

Result<Change> make_way_back(const Snapshot& tree, Record exit, const File& target, MapTile arrival,
                             std::string_view archetype) {
  const File& home = exit.file->whole();
  const MapTile door = tile_of(tree, exit);
  if (&home == &target && door == arrival)
    return Error{"the exit leads to its own tile, so there is no way back to make"};
  const FilePtr there = target.is_parsed() ? target.shared_from_this() : target.all_objects();
  for (const Record standing : objects_in(*there, {arrival, arrival})) {
    const Glance glance(tree, standing);
    if (!is_exit_type(glance.type())) continue;
    const std::optional<MapExit> leads = exit_of(glance);
    if (leads && leads->path != home.game_path() &&
        arrival_of(tree, *leads).how != Arrival::How::no_map)
      return Error{fmt::format("'{}' at {} of {} leads to {} already, so it cannot be the way back",
                               standing.object_name(), tile_text(arrival), target.game_path(),
                               leads->is_random() ? "a random map" : leads->path)};
    Result<Splices> splices = aim_exit(tree, standing, home, door);
    if (!splices) return splices.error();
    return Change().edit(target, std::move(*splices));
  }
  const Result<Record> model = find_or_suggest(tree, Kind::archetype, archetype);
  if (!model) return model.error();
  if (!is_exit_type(Glance(tree, *model).type()))
    return Error{fmt::format("'{}' is no exit", archetype)};
  return place_copies(
      tree, *there, {&arrival, 1},
      fmt::format("arch {}\nslaying {}\nhp {}\nsp {}\nend\n", archetype,
                  path_to_write(target.game_path(), "", home.game_path()), door.x, door.y));
}

}  // namespace

bool can_be_linked(const Snapshot& tree, Record object) {
  const int64_t type = Glance(tree, object).type();
  return is_exit_type(type) || type == object_type::kPit || type == object_type::kTrapdoor ||
         type == object_type::kShopMat;
}

std::string suggested_way_back(const Snapshot& tree, Record exit) {
  const std::string_view name = exit.object_name();
  std::vector<std::string> guesses;
  for (const auto& [one, other] : {std::pair("down", "up"), std::pair("_do", "_up"),
                                   std::pair("up", "down"), std::pair("_up", "_do")}) {
    if (name.find(one) != std::string_view::npos) guesses.push_back(replace_all(name, one, other));
  }
  const bool is_door = name.find("door") != std::string_view::npos;
  guesses.insert(guesses.end(), {std::string(is_door ? name : "exit"), std::string(name)});
  for (const NamedRecord& each : tree.archetypes_of_type(object_type::kExit))
    guesses.emplace_back(each.name);
  const auto found = std::ranges::find_if(guesses, [&](const std::string& guess) {
    return suits_as_way_back(tree, tree.find(Kind::archetype, guess));
  });
  return found == guesses.end() ? "" : *found;
}

Result<Change> link_exit(const Snapshot& tree, Record exit, const ExitTarget& target) {
  if (!can_be_linked(tree, exit))
    return Error{fmt::format("'{}' is no exit, teleporter or pit", exit.object_name())};
  const File* map = find_map(tree, target.map);
  if (map == nullptr) return Error{unknown_name_message(tree, Kind::map, target.map)};
  const MapHeader& header = map->map_header();
  if (target.tile && !header.is_refused && !is_on_map(*map, *target.tile))
    return Error{fmt::format("{} is outside {}, which is {} x {}", tile_text(*target.tile),
                             target.map, header.width, header.height)};
  Result<Splices> splices = aim_exit(tree, exit, *map, target.tile);
  if (!splices) return splices.error();
  const MapTile arrival = target.tile.value_or(entry_of(*map));
  Change change(fmt::format("Link {} to {} at {}{}", exit.object_name(), target.map,
                            tile_text(arrival), target.way_back.empty() ? "" : " and back"));
  change.edit(*exit.file, std::move(*splices));
  if (target.way_back.empty()) return change;
  const Result<Change> back = make_way_back(tree, exit, *map, arrival, target.way_back);
  if (!back) return back.error();
  for (const Change::Edit& each : back->edits()) change.edit(*each.file, each.splices);
  return change;
}

}  // namespace arcsmith
