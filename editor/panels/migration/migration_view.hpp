#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "editor/job.hpp"
#include "editor/panels/documents/view.hpp"
#include "editor/panels/migration/applied_migrations.hpp"
#include "editor/widgets/diff_view.hpp"
#include "edits/migrate/migration.hpp"

namespace arcsmith {

// What the chosen conversions would change, file by file, and the button that does it.
class MigrationView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;

 private:
  struct Plan {
    Migration migration;
    FileDeltas files;
    MigrationNotes notes;  // Its decisions include those of what is applied.
    std::string error;
    std::vector<Diagnostic> applied_changes_play;
  };

  static Plan make_plan(const SnapshotPtr& tree, const MigrationChoice& choice,
                        Progress* progress = nullptr);
  // Null while it is being worked out.
  const Plan* current_plan(Ui& ui);
  void adopt(const Ui& ui, Plan plan);
  void apply(Ui& ui, const Plan& plan);
  void choose_target(MigrationTarget target);
  void draw_heading(Ui& ui, const Plan* plan);
  void draw_choices(const Plan* plan);
  void draw_nothing_left(Ui& ui, const Plan& plan);
  void draw_files(Ui& ui, const Plan& plan);
  void draw_file(Ui& ui, const Plan& plan, const FileDelta& file);

  MigrationChoice choice_;
  Job<Plan> planning_;
  SnapshotPtr planned_tree_;
  std::vector<const Conversion*> planned_conversions_;
  std::optional<Plan> plan_;
  AppliedMigrations applied_;
  Derived<std::vector<DiffRow>, std::pair<FilePtr, FilePtr>> diff_;
  std::set<std::string> left_out_;  // By disk path.
  size_t shown_ = 0;
};

}  // namespace arcsmith
