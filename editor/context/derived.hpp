#pragma once

#include <utility>
#include <variant>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// A value worked out from a snapshot and a key, once for as long as both stay the same. It holds
// the snapshot, so the value may point into it.
template <typename Value, typename Key = std::monostate>
class Derived {
 public:
  template <typename Compute>
  const Value& get(const SnapshotPtr& tree, const Key& key, const Compute& compute) {
    if (tree != tree_ || !(key == key_)) {
      value_ = compute();
      tree_ = tree;
      key_ = key;
    }
    return value_;
  }

  template <typename Compute>
  const Value& get(const SnapshotPtr& tree, const Compute& compute) {
    return get(tree, Key(), compute);
  }

  // For a `compute` that builds on the value before.
  const SnapshotPtr& tree() const { return tree_; }
  Value take() { return std::move(value_); }

 private:
  SnapshotPtr tree_;
  Key key_{};
  Value value_ = Value();
};

}  // namespace arcsmith
