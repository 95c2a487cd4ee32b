#pragma once

#include <cstdint>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// How many objects of writable files have a legacy flag; 0 if all those flags never had an effect,
// or the content is of another game.
class LegacyCensus {
 public:
  // It reads only the files that differ from those of this census.
  LegacyCensus after(const SnapshotPtr& tree) const;

  int64_t count() const { return mattering_ > 0 && !is_other_game_ ? objects_ : 0; }
  const SnapshotPtr& tree() const { return tree_; }

 private:
  void add(const Snapshot& tree, const FilePtr& whole, int sign);

  SnapshotPtr tree_;
  int64_t objects_ = 0;
  int64_t mattering_ = 0;
  bool is_other_game_ = false;
};

}  // namespace arcsmith
