#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "game/loot/artifact_choices.hpp"
#include "game/loot/god_list.hpp"
#include "game/loot/loot_compiler.hpp"
#include "workspace/snapshot.hpp"
#include "world/lists/treasure_entry.hpp"

namespace arcsmith {

// The facts in the Treasure tree that depend on no list. They are too slow to work out for each
// keystroke, so they are kept for as long as only lists are edited.
class ItemFacts {
 public:
  struct Item {
    std::string face;
    std::vector<ArtifactChoice> artifacts;
  };

  // Call in each frame, before the rest.
  void follow(const SnapshotPtr& tree);
  // Empty for an archetype that is not defined.
  const Item& of(std::string_view archetype);
  // The archetype whose list this is, if that is a god.
  std::string god_of(const std::string& list) const;

 private:
  SnapshotPtr followed_;
  SnapshotPtr source_;  // All below points into this, which may be older.
  std::unique_ptr<LootCompiler> compiler_;
  GodsByList gods_;
  std::map<std::string, Item, std::less<>> items_;
};

// A line of the Treasure tree.
struct TreasureRow {
  enum class Is : uint8_t { entry, comment, artifact };

  Is is = Is::entry;
  Record entry;
  std::string path;  // Such as "2/no/0". It names the row between frames.
  int depth = 0;
  std::string_view branch;  // "if it hits" or "if it misses" on the first entry of a branch.
  std::string comment;
  EntryValues values;
  std::string face;         // Of its item.
  size_t position = 0;      // In its chain.
  size_t siblings = 0;      // The length of that chain.
  bool weighted = false;    // Its chance is a weight, not a percentage.
  bool borrowed = false;    // It is of an inner list, shown in place.
  bool can_unfold = false;  // It names a list not among those around it, or an item with artifacts.
  bool is_cycle = false;
  ArtifactChoice artifact;

  std::pair<Kind, std::string_view> target() const {
    return {values.is_list() ? Kind::list : Kind::archetype,
            values.is_list() ? values.list : values.arch};
  }
};

// `unfolded` holds the paths of the rows whose inner list is shown.
std::vector<TreasureRow> treasure_rows(const Snapshot& tree, ItemFacts& facts, Record list,
                                       const std::set<std::string>& unfolded);

}  // namespace arcsmith
