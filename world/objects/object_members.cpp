#include "world/objects/object_members.hpp"

#include "world/objects/archetypes.hpp"

namespace arcsmith {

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
