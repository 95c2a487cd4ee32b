#pragma once

#include <string_view>

#include "workspace/change.hpp"

// The "arch NAME" to "end" blocks inside an object.
namespace arcsmith {

// After its other items. Each of `own_lines` has a LF.
Result<Change> add_item(Record holder, std::string_view archetype, std::string_view own_lines = "");
// With all that it holds.
Result<Change> remove_item(Record item);
// Moves the item, with the comments right above it, to `position` among its holder's items.
Result<Change> move_item(Record item, size_t position);
// Makes it a copy of another archetype. Its own lines stay.
Result<Change> set_item_archetype(Record item, std::string_view archetype);

}  // namespace arcsmith
