#include "edits/maps/connect_objects.hpp"

#include <fmt/core.h>

#include <string>

#include "base/text.hpp"
#include "edits/fields/set_field.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/maps/connections.hpp"
#include "world/maps/locks.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// An archetype's code is there to be replaced. A new one names the lock's place, as a key opens
// every lock in the world that has its code.
std::string shared_lock_code(const Snapshot& tree, Record first, Record second) {
  for (const Record object : {first, second}) {
    const Glance glance(tree, object);
    if (glance.own_line("slaying") != nullptr && !glance.text("slaying").empty())
      return std::string(glance.text("slaying"));
  }
  const Record lock = lock_part_of(tree, first) == LockPart::lock ? first : second;
  const MapTile tile = tile_of(tree, outermost_object(lock));
  return fmt::format("{}_{}_{}", replace_all(trim_left(lock.file->game_path(), "/"), "/", "_"),
                     tile.x, tile.y);
}

std::string shared_group(const Snapshot& tree, Record first, Record second) {
  for (const Record object : {first, second}) {
    if (const std::optional<int64_t> group = group_of_object(object)) return std::to_string(*group);
  }
  const ConnectionsOfMap taken = connections_of(tree, *first.file);
  int64_t group = 1;
  while (taken.groups.contains(group)) ++group;
  return std::to_string(group);
}

}  // namespace

std::optional<int64_t> group_of_object(Record object) {
  const Line* line = find_line(*object.file, object.object(), "connected");
  return line != nullptr ? std::optional(read_integer(object.file->text(line->value)))
                         : std::nullopt;
}

bool can_be_connected(const Snapshot& tree, Record object) {
  return object.object().role == Role::map_object &&
         (group_of_object(object) || uses_signals(tree, Glance(tree, object)));
}

Record connectable_within(const Snapshot& tree, Record first, Record object) {
  for (int member = 0; member < count_members(object); ++member) {
    if (const Record each = object.with(object.index + member); are_lock_and_key(tree, first, each))
      return each;
  }
  const bool takes_part = can_be_connected(tree, first) && can_be_connected(tree, object);
  return takes_part && object != first ? object : Record();
}

Result<Change> connect_objects(const Snapshot& tree, Record first, Record second) {
  const bool is_lock = are_lock_and_key(tree, first, second);
  const std::string value =
      is_lock ? shared_lock_code(tree, first, second) : shared_group(tree, first, second);
  Change change(fmt::format("Connect {} and {}", first.object_name(), second.object_name()));
  for (const Record object : {first, second}) {
    const Result<Change> one = set_field(tree, object, is_lock ? "slaying" : "connected", value);
    if (!one) return one.error();
    for (const Change::Edit& each : one->edits()) change.edit(*each.file, each.splices);
  }
  return change;
}

}  // namespace arcsmith
