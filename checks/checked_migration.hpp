#pragma once

#include "edits/migrate/migration.hpp"

namespace arcsmith {

// With all conversions of the archetypes, its decisions include every error and every old key that
// is left.
Result<Migration> plan_checked_migration(const SnapshotPtr& tree, const MigrationChoice& choice,
                                         Progress* progress = nullptr);

}  // namespace arcsmith
