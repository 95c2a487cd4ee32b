#pragma once

#include "workspace/change.hpp"

// A locked layer never changes. An edit of one of its records goes to a copy in the top layer,
// which then overrides it.
namespace arcsmith {

// Whether the path is `outer` or inside it, as far as its spelling tells.
bool lies_within(std::string_view folder, std::string_view outer);

// The top layer, where a record of this read-only file would be copied; or why it cannot be.
Result<int> layer_for_copy(const Snapshot& tree, const Origin& origin);
// Whether the records of the file can be edited, in place or as copies.
bool can_edit(const Snapshot& tree, const Origin& origin);

// The change, with all that it does to read-only files done to copies instead.
Result<Change> into_top_layer(const SnapshotPtr& tree, Change change);
// The content as it would be after the change, with edits of read-only files made on copies.
inline Result<SnapshotPtr> tried_change(const SnapshotPtr& tree, const Change& change) {
  const Result<Change> placed = into_top_layer(tree, change);
  return placed ? apply_change(tree, *placed) : placed.error();
}

}  // namespace arcsmith
