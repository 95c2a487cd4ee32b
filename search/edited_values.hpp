#pragma once

#include <optional>
#include <vector>

#include "workspace/change.hpp"

namespace arcsmith {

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
