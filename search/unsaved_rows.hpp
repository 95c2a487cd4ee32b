#pragma once

#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "search/catalog.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// Tells whether a row's text differs from that on disk.
class UnsavedRows {
 public:
  UnsavedRows() = default;
  explicit UnsavedRows(const FileDeltas& unsaved);

  bool operator()(const CatalogRow& row) const;

 private:
  struct Saved {
    FilePtr file;                                  // Null for a new one.
    std::unordered_set<std::string_view> records;  // The whole text of each.
  };

  std::unordered_map<const File*, Saved> saved_;  // By the edited file.
};

}  // namespace arcsmith
