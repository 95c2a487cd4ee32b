#include "edits/maps/connect_objects.hpp"

#include <fmt/core.h>

#include <string>

#include "edits/fields/set_field.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/maps/connections.hpp"

namespace arcsmith {

std::optional<int64_t> group_of_object(Record object) {
  const Line* line = find_line(*object.file, object.object(), "connected");
  return line != nullptr ? std::optional(read_integer(object.file->text(line->value)))
                         : std::nullopt;
}

bool can_be_connected(const Snapshot& tree, Record object) {
  return group_of_object(object) || uses_signals(tree, Glance(tree, object));
}

Result<Change> connect_objects(const Snapshot& tree, Record first, Record second) {
  std::optional<int64_t> group = group_of_object(first);
  if (!group) group = group_of_object(second);
  if (!group) {
    const ConnectionsOfMap taken = connections_of(tree, *first.file);
    group = 1;
    while (taken.groups.contains(*group)) ++*group;
  }
  Change change(fmt::format("Connect {} and {}", first.object_name(), second.object_name()));
  for (const Record object : {first, second}) {
    const Result<Change> one = set_field(tree, object, "connected", std::to_string(*group));
    if (!one) return one.error();
    for (const Change::Edit& each : one->edits()) change.edit(*each.file, each.splices);
  }
  return change;
}

}  // namespace arcsmith
