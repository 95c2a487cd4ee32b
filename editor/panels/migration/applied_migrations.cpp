#include "editor/panels/migration/applied_migrations.hpp"

#include <algorithm>

#include "report/migration_report.hpp"
#include "workspace/follow_lines.hpp"

namespace arcsmith {

MigrationNotes MigrationNotes::planned(const Migration& migration) {
  MigrationNotes notes{migration.decisions_before()};
  for (const PlayChange& each : migration.changes_play) {
    notes.changes_play.push_back(
        {"", Severity::hint, each.origin, {}, each.line, play_change_in_words(each)});
  }
  return notes;
}

bool AppliedMigrations::Step::is_done(const Workspace& workspace) const {
  return std::ranges::any_of(workspace.done(), [&](const Workspace::Step& step) {
    return step.label == label && std::ranges::any_of(step.files, [&](const FileDelta& file) {
             return file.origin() == replaced->origin() &&
                    !FileDelta{file.before, replaced}.differs();
           });
  });
}

void AppliedMigrations::add(const Workspace& workspace, MigrationTarget target,
                            const Migration& migration) {
  // A new step ends all that could be redone.
  std::erase_if(steps_, [&](const Step& step) { return !step.is_done(workspace); });
  const FileDeltas files = compare_files(*migration.before, *migration.after);
  const auto replaced =
      std::ranges::find_if(files, [](const FileDelta& file) { return file.before != nullptr; });
  if (replaced == files.end()) return;
  steps_.push_back(
      {target,
       migration.change.label(),
       replaced->before,
       migration.after,
       {migration.decisions, follow_lines(MigrationNotes::planned(migration).changes_play,
                                          *migration.before, *migration.after)}});
}

MigrationNotes AppliedMigrations::notes(const Workspace& workspace, MigrationTarget target,
                                        bool is_checked_anew) const {
  MigrationNotes all;
  for (const Step& step : steps_) {
    if (step.target != target || !step.is_done(workspace)) continue;
    for (Diagnostic& each : follow_lines(step.notes.decisions, *step.after, *workspace.current())) {
      if (!is_checked_anew || find_conversion(each.rule)) all.decisions.push_back(std::move(each));
    }
    std::ranges::move(follow_lines(step.notes.changes_play, *step.after, *workspace.current()),
                      std::back_inserter(all.changes_play));
  }
  return all;
}

}  // namespace arcsmith
