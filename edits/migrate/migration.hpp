#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/progress.hpp"
#include "edits/migrate/conversion.hpp"
#include "edits/migrate/movement.hpp"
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

enum class MigrationTarget : uint8_t { archetypes, maps };

struct MigrationChoice {
  MigrationTarget target = MigrationTarget::archetypes;  // These include artifacts.
  std::vector<const Conversion*> conversions{&all_conversions().front()};
  std::function<bool(const Origin&)> takes_file;  // If it is not set, every file.

  void choose_all();
  bool has(const Conversion& conversion) const;
  bool has_all() const;
};

// What the chosen conversions would do to a snapshot.
struct Migration {
  struct Count {
    const Conversion* conversion = nullptr;
    int64_t count = 0;
  };

  SnapshotPtr before;
  SnapshotPtr after;
  Change change;
  std::vector<Count> counts;                // For each chosen conversion.
  std::vector<MovementConversion> objects;  // Whose flags are converted. They are as in `before`.
  std::vector<FilePtr> files_of_objects;    // Keeps the excerpts of maps alive.
  std::map<std::string_view, int64_t> per_flag;  // How many lines of each.
  std::vector<PlayChange> changes_play;          // By file and line.
  // What needs a person, at its place in `after`.
  std::vector<Diagnostic> decisions;

  // The same at their places in `before`, for as long as the change is not made.
  std::vector<Diagnostic> decisions_before() const;
};

// Read-only files are left out. Content of another game is refused.
Result<Migration> plan_migration(const SnapshotPtr& tree, const MigrationChoice& choice,
                                 Progress* progress = nullptr);

}  // namespace arcsmith
