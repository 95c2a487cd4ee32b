#pragma once

#include <vector>

#include "edits/migrate/migration.hpp"
#include "workspace/workspace.hpp"

namespace arcsmith {

// What a migration has to tell a person, each at a line of one snapshot.
struct MigrationNotes {
  std::vector<Diagnostic> decisions;
  std::vector<Diagnostic> changes_play;

  // At their lines before the migration.
  static MigrationNotes planned(const Migration& migration);
};

// Most notes come up only while converting, so those of each step are kept until it is undone.
class AppliedMigrations {
 public:
  void add(const Workspace& workspace, MigrationTarget target, const Migration& migration);
  // At their lines as they are now. What `check` found is left out if `is_checked_anew`.
  MigrationNotes notes(const Workspace& workspace, MigrationTarget target,
                       bool is_checked_anew) const;

 private:
  struct Step {
    MigrationTarget target = MigrationTarget::archetypes;
    std::string label;
    FilePtr replaced;  // One of the files that it changed, to know the undo step by.
    SnapshotPtr after;
    MigrationNotes notes;

    bool is_done(const Workspace& workspace) const;
  };

  std::vector<Step> steps_;
};

}  // namespace arcsmith
