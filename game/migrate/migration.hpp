#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "change.hpp"
#include "movement.hpp"

namespace arcsmith {

enum class MigrationTarget : uint8_t { archetypes, maps };

// What converting the legacy flags of a snapshot would do. It points into that snapshot.
struct Migration {
  Change change{"Convert legacy movement flags"};
  std::vector<MovementConversion> objects;       // Those that are converted, in load order.
  std::map<std::string_view, int64_t> per_flag;  // How many lines of each.
  std::vector<Diagnostic> notes;                 // What a person should look at.
};

// Archetypes include artifacts. Read-only files are left out.
Migration plan_migration(const Snapshot& tree, MigrationTarget target);

}  // namespace arcsmith
