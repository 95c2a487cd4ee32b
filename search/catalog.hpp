#pragma once

#include <optional>
#include <string>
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
};

// The records of one kind, sorted by name: archetypes without their parts, lists, or artifacts.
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

}  // namespace arcsmith
