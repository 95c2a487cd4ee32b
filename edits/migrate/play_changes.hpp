#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workspace/change.hpp"
#include "world/objects/object_values.hpp"

namespace arcsmith {

// An object, face or file that today's server treats differently after a migration. What inherits
// from an object follows it, and has no entry of its own.
struct PlayChange {
  struct Difference {
    std::string_view key;
    const Field* field = nullptr;  // Null unless the key is one of an object.
    ObjectValues::Value before;
    ObjectValues::Value after;
  };

  std::string name;
  Origin origin;  // Before the migration, as is the line.
  int line = 0;   // 0 for a whole file.
  std::vector<Difference> differences;
};

// The objects and faces with other text and other values. `after` has the same records in the same
// order, but for items and blocks that were added at the end of their holder or file.
std::vector<PlayChange> play_changes(const Snapshot& before, const Snapshot& after);

// The files that a change mends or renames, so that the server reads them as they were meant.
std::vector<PlayChange> files_brought_to_life(const Change& change);

}  // namespace arcsmith
