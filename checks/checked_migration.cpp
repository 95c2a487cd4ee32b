#include "checks/checked_migration.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "checks/check_tree.hpp"

namespace arcsmith {

namespace {

// A conversion that gave up on a line has said why, which tells more than the rule.
void add_what_check_finds(Migration& migration) {
  const auto line_of = [](const Diagnostic& each) {
    return std::tuple(each.origin.layer, each.origin.path, each.line);
  };
  std::set<std::tuple<int, std::string, int>> explained;
  for (const Diagnostic& each : migration.decisions) explained.insert(line_of(each));
  // Maps that are open too have a migration of their own.
  std::vector<FilePtr> files = migration.after->files();
  std::erase_if(files, [&](const FilePtr& file) {
    return migration.after->layers()[file->layer()].holds_maps;
  });
  for (Diagnostic& found : check_tree(Snapshot(*migration.after, std::move(files)), {})) {
    const bool is_old_key = found.rule == "obsolete-key" || found.rule == "legacy-move-flag";
    if (found.severity == Severity::error || (is_old_key && !explained.contains(line_of(found)))) {
      found.fix = nullptr;
      migration.decisions.push_back(std::move(found));
    }
  }
}

}  // namespace

Result<Migration> plan_checked_migration(const SnapshotPtr& tree, const MigrationChoice& choice,
                                         Progress* progress) {
  Result<Migration> migration = plan_migration(tree, choice, progress);
  if (!migration || !choice.has_all() || choice.target != MigrationTarget::archetypes)
    return migration;
  add_what_check_finds(*migration);
  std::ranges::stable_sort(migration->decisions, {}, [](const Diagnostic& each) {
    return std::tie(each.origin.layer, each.origin.path, each.line);
  });
  return migration;
}

}  // namespace arcsmith
