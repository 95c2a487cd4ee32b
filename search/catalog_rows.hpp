#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "search/catalog.hpp"
#include "workspace/change.hpp"

// Rows of every kind that can be searched.
namespace arcsmith {

CatalogRow catalog_row(const Snapshot& tree, Kind kind, const NamedRecord& named);

// That of the row's record. A face without a block of its own has an image, and a file has none.
std::optional<Kind> kind_of_row(const CatalogRow& row);
bool is_object_row(const CatalogRow& row);

// The definitions that a later one replaces.
std::vector<CatalogRow> shadowed_rows(const Snapshot& tree, Kind kind);
bool is_shadowed(const Snapshot& tree, const CatalogRow& row);

// The catalog of a kind, or of the files. Its faces include those that have only images.
class WholeCatalog {
 public:
  WholeCatalog() = default;
  WholeCatalog(const Snapshot& tree, std::optional<Kind> kind);
  WholeCatalog(WholeCatalog&&) = default;
  WholeCatalog& operator=(WholeCatalog&&) = default;

  const std::vector<CatalogRow>& rows() const { return rows_; }

 private:
  std::vector<CatalogRow> rows_;
  std::deque<std::string> face_names_;  // No file spells these out, and rows point to them.
};

// Whether a catalog of the faces of one snapshot serves for the other too.
bool have_same_faces(const Snapshot& a, const Snapshot& b);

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
