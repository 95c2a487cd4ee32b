#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "edits/fields/bulk_edit.hpp"

// An object in a map that has a line of its own for a key does not follow its archetype there.
namespace arcsmith {

inline constexpr int64_t kMostEditedObjects = 100'000;

struct PlacedCopies {
  int64_t objects = 0;
  int64_t maps = 0;
  std::set<std::string> keys;  // Those of the cells that some of them override.
  bool are_included = false;
};

// The map objects that override an edited cell of their archetype, on tiles and in inventories.
// Matching is by name, so the cells may be of another snapshot.
PlacedCopies overriding_copies(const Snapshot& world, std::span<const CellEdit> cells);

// An edit of many cells, with all that its review says.
struct BulkPlan {
  Result<Change> change;
  CellReview review;
  std::optional<PlacedCopies> copies;  // Nothing without maps, or without cells of archetypes.
  std::vector<FilePtr> excerpts;       // They hold the records of included copies.
};

struct BulkChoices {
  Misfits misfits = Misfits::refuse;
  // Each overriding line then gets what was typed for its archetype, worked out on its own object.
  bool includes_copies = false;

  bool operator==(const BulkChoices&) const = default;
};

BulkPlan plan_bulk_edit(const Snapshot& tree, std::vector<CellEdit> cells, std::string label,
                        BulkChoices choices);

}  // namespace arcsmith
