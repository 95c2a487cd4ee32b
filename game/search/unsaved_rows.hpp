#pragma once

#include <unordered_map>

#include "catalog.hpp"
#include "change.hpp"

namespace arcsmith {

// Tells whether a row's text differs from that on disk.
class UnsavedRows {
 public:
  UnsavedRows() = default;
  explicit UnsavedRows(const FileDeltas& unsaved);

  bool operator()(const CatalogRow& row) const;

 private:
  std::unordered_map<const File*, FilePtr> saved_;  // Null for a new file.
};

}  // namespace arcsmith
