#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "game/loot/artifact_choices.hpp"
#include "game/loot/god_list.hpp"
#include "game/loot/loot_compiler.hpp"

namespace arcsmith {

// What the Treasure tree shows that no list has a say in. It is too slow to work out for each
// keystroke, so it is kept for as long as only lists are edited.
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

}  // namespace arcsmith
