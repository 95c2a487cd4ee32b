#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "workspace/change.hpp"
#include "workspace/snapshot.hpp"
#include "world/objects/object_values.hpp"

namespace arcsmith {

// A record with all that a search looks at.
struct CatalogRow {
  std::string_view name;
  Record record;
  ObjectValues values;  // Empty for what is not an object.
  std::string folder;   // Its editor_folder, or else that of its file.
  std::string face;     // A picture for it, if there is one.
  std::string address;  // Of an object in a map, whose name is that of its archetype.
};

// The records of one kind, sorted by name: archetypes without their parts, lists, artifacts, maps
// and so on.
std::vector<CatalogRow> catalog_of(const Snapshot& tree, Kind kind);
// The same, faster, from the catalog of the snapshot before an edit.
std::vector<CatalogRow> updated_catalog(const Snapshot& tree, Kind kind, const Snapshot& before,
                                        std::vector<CatalogRow> older);

// A row for each text file, under its file name.
std::vector<CatalogRow> catalog_of_files(const Snapshot& tree);

// An archetype in a file that an edit has replaced.
struct ReplacedArchetype {
  NamedRecord was;
  NamedRecord is;

  bool differs() const;
};

// If the edit has changed only values of archetypes and lists, every row of the catalog of
// archetypes keeps its place, and only these can differ. Otherwise nothing.
std::optional<std::vector<ReplacedArchetype>> archetypes_after_values(const Snapshot& before,
                                                                      const Snapshot& after);

// An object's row also depends on materials, artifacts and animations, wherever they are.
bool can_reach_other_files(const FileDelta& delta);

CatalogRow catalog_row(const Snapshot& tree, Kind kind, const NamedRecord& named);

// The kind of the row's record. A face without a block of its own has Kind::image, and a file has
// none. An object in a map counts as an archetype.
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
  // NOLINTNEXTLINE(performance-noexcept-move-constructor): moving a deque allocates.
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
