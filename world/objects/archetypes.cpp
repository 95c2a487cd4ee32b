#include "world/objects/archetypes.hpp"

#include <algorithm>
#include <set>

namespace arcsmith {
namespace {

// The part that is written after this head or part.
Record next_in_file(Record archetype) {
  const Object& object = archetype.object();
  const std::vector<int>& parts =
      object.role == Role::part ? archetype.with(object.owner).object().parts : object.parts;
  const auto next = std::ranges::upper_bound(parts, archetype.index);
  return next == parts.end() ? Record() : archetype.with(*next);
}

bool is_complete_before(Record archetype, Record item) {
  // The server reads a map after all else.
  if (item.file->format() == Format::map) return true;
  if (archetype.file != item.file)
    return loads_before(archetype.file->origin(), item.file->origin());
  return archetype.object().closing.end <= item.object().opening.begin;
}

Record next_linked(const Snapshot& tree, std::string_view name) {
  for (const Record definition : tree.definitions(Kind::archetype, name)) {
    if (const Record next = next_in_file(definition)) return next;
  }
  return {};
}

}  // namespace

std::vector<NamedRecord> head_archetypes(const Snapshot& tree) {
  std::vector<NamedRecord> heads = tree.winners(Kind::archetype);
  std::erase_if(heads, [&](const NamedRecord& each) {
    return std::ranges::any_of(tree.definitions(Kind::archetype, each.name), [](Record definition) {
      return definition.object().role == Role::part;
    });
  });
  std::ranges::sort(heads, {}, &NamedRecord::name);
  return heads;
}

std::vector<Record> parts_of(const Snapshot& tree, Record head) {
  std::vector<Record> parts;
  if (head.object().role != Role::head) return parts;
  std::set<std::string_view> seen{head.object_name()};
  for (Record next = next_linked(tree, head.object_name());
       next && seen.insert(next.object_name()).second;
       next = next_linked(tree, next.object_name())) {
    const Record winner = tree.find(Kind::archetype, next.object_name());
    parts.push_back(winner ? winner : next);
  }
  return parts;
}

bool is_copy_of_archetype(const Object& object) {
  return object.role == Role::item || object.role == Role::map_object;
}

Record outermost_object(Record object) {
  while (object.object().owner != kNoRecord) object = object.with(object.object().owner);
  return object;
}

bool archetype_came_first(const Snapshot& tree, Record item) {
  const Record archetype = tree.find(Kind::archetype, item.object_name());
  return archetype && is_complete_before(archetype, item);
}

bool archetype_comes_later(const Snapshot& tree, Record item) {
  const std::vector<Record> all = tree.definitions(Kind::archetype, item.object_name());
  return !all.empty() && !is_complete_before(all.back(), item);
}

Result<Record> find_or_suggest(const Snapshot& tree, Kind kind, std::string_view name) {
  if (const Record found = tree.find(kind, name)) return found;
  return Error{unknown_name_message(tree, kind, name)};
}

int count_members(Record head) {
  int count = 1;
  while (head.index + count <= last_index(head.file->parsed().objects) &&
         outermost_object(head.with(head.index + count)) == head) {
    ++count;
  }
  return count;
}

Record same_member_in(Record head, Record member, Record other_head) {
  if (!other_head || member == head) return other_head;
  const int members = count_members(head);
  if (count_members(other_head) != members) return {};
  for (int index = 1; index < members; ++index) {
    if (head.with(head.index + index).object_name() !=
        other_head.with(other_head.index + index).object_name())
      return {};
  }
  return other_head.with(other_head.index + member.index - head.index);
}

}  // namespace arcsmith
