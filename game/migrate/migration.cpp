#include "migration.hpp"

namespace arcsmith {
namespace {

void add_file(const Snapshot& tree, const File& file, Migration& migration) {
  for (int index = 0; index <= last_index(file.parsed().objects); ++index) {
    std::optional<MovementConversion> converted = convert_movement(tree, {&file, index});
    if (!converted) continue;
    if (tree.is_read_only(file.origin())) {
      migration.notes.push_back(
          {"legacy-move-flag",
           Severity::warning,
           file.origin(),
           {},
           0,
           "has legacy flags, but belongs to an installed game or an archive, "
           "which arcsmith only reads"});
      return;
    }
    migration.notes.insert(migration.notes.end(), converted->notes.begin(), converted->notes.end());
    if (converted->splices.empty()) continue;
    migration.change.edit(file, converted->splices);
    for (const std::string_view flag : converted->flags) ++migration.per_flag[flag];
    migration.objects.push_back(std::move(*converted));
  }
}

}  // namespace

Migration plan_migration(const Snapshot& tree, MigrationTarget target) {
  Migration migration;
  for (const FilePtr& file : tree.files()) {
    if ((file->format() == Format::map) == (target == MigrationTarget::maps))
      add_file(tree, *file, migration);
  }
  return migration;
}

}  // namespace arcsmith
