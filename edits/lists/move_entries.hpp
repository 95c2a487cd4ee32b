#pragma once

#include <string>
#include <string_view>

#include "formats/splices/trs_edit.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// Where entries can go, seen from one that is there.
struct EntrySlot {
  enum class Is : uint8_t { above, below, if_hit, if_missed };

  Record entry;
  Is is = Is::below;
};

EntrySlot slot_at_end(Record list);

// Adds an item at the end, with the chance or weight that comes closest to that share, from 0 to 1.
Result<Change> add_item_with_share(Record list, std::string_view item, double share);

// Their lines as UTF-8, with comments and branches.
std::string copy_entries(const File& file, EntryRun run);
// `text` is one or more entries joined by "more", from copy_entries or from any editor.
Result<Change> paste_entries(EntrySlot slot, std::string_view text);
Result<Change> delete_entries(const File& file, EntryRun run);
// The slot is in the same file as the run.
Result<Change> move_entries(EntryRun run, EntrySlot slot);
// Moves the entries into a new list after their own, and names that list in their place, so that
// the odds stay.
Result<Change> extract_entries(const Snapshot& tree, const File& file, EntryRun run,
                               std::string_view name);

}  // namespace arcsmith
