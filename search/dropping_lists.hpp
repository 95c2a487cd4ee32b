#pragma once

#include <string_view>
#include <unordered_set>

#include "game/loot/keeping.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// What can give a player an archetype, with every gate open. It points into the snapshot.
class Droppers {
 public:
  Droppers(const Snapshot& tree, Record item);

  bool has_list(std::string_view name) const;
  bool has_archetype(std::string_view name, const ObjectValues& values) const;

 private:
  Kept kept_ = Kept::no;
  std::unordered_set<std::string_view> lists_;  // That make it, as loot or not.
  std::unordered_set<std::string_view> carriers_;
};

}  // namespace arcsmith
