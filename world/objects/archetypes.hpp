#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// The winning archetypes that are not parts, sorted by name.
std::vector<NamedRecord> head_archetypes(const Snapshot& tree);

// The parts after the head, as the server links them. It links by name, so links outlive
// redefinitions.
std::vector<Record> parts_of(const Snapshot& tree, Record head);

// An inventory item or map object, which inherits what it does not set.
bool is_copy_of_archetype(const Object& object);

// The head of a part, the outermost holder of an item, and any other object itself.
Record outermost_object(Record object);

// Whether the item's archetype had its final form when the server read the item.
bool archetype_came_first(const Snapshot& tree, Record item);

// Whether the item's archetype is defined, but only after the server has read the item.
bool archetype_comes_later(const Snapshot& tree, Record item);

// The winning definition, or an error that names the closest.
Result<Record> find_or_suggest(const Snapshot& tree, Kind kind, std::string_view name);

int count_members(Record head);

// The member's counterpart under `other_head`, which is the head in another state of the content.
// Once parts or items have come, gone or moved, only the head is known to be the same.
Record same_member_in(Record head, Record member, Record other_head);

}  // namespace arcsmith
