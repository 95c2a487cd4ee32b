#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "edits/pictures/part_layout.hpp"
#include "edits/records/object_draft.hpp"
#include "workspace/change.hpp"

// A tile is a head or one of its parts.
namespace arcsmith {

// "NAME_n" with the lowest n from `from` on that no archetype has.
int next_part_number(const Snapshot& tree, std::string_view head, int from = 2);
// What a first part takes from its head: its name, its looks and what it blocks.
ObjectDraft part_like_head(Record head, std::string_view name);

// A copy of the last part, under the next free name.
Result<Change> add_part(const Snapshot& tree, Record head, TileOffset at);
// A tile that is in the way trades places with it. The head stays at 0,0, so moving it changes the
// offsets of all parts.
Result<Change> move_tile(const Snapshot& tree, Record tile, TileOffset to);
// Refuses a part that the server would keep, or whose name is used.
Result<Change> remove_part(const Snapshot& tree, Record part, bool although_used = false);

// Gives every other tile the line that this one has for `key`. If it has none, the parts lose
// theirs, and the head is left alone.
Result<Change> apply_to_all_parts(const Snapshot& tree, Record tile, std::string_view key);

struct PartDifference {
  std::string key;
  std::string value;  // Empty if the tile has no such line.
  int tiles = 0;      // How many tiles applying the value would change.
};
// The keys for which `apply_to_all_parts` would change something.
std::vector<PartDifference> differences_from(const Snapshot& tree, Record tile);

}  // namespace arcsmith
