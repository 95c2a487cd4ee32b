#pragma once

#include "workspace/snapshot.hpp"

// The members of a head are itself, its parts and all their items. They follow it in its file.
namespace arcsmith {

int count_members(Record head);

// The member's counterpart under `other_head`, which is the head in another state of the content.
// Once parts or items have come, gone or moved, only the head is known to be the same.
Record same_member_in(Record head, Record member, Record other_head);

}  // namespace arcsmith
