#pragma once

#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "base/job.hpp"
#include "checks/baseline.hpp"
#include "checks/safe_fixes.hpp"
#include "editor/context/ui.hpp"
#include "editor/widgets/diff_view.hpp"

namespace arcsmith {

// Which problems the panel lists, and so which of them "Apply safe fixes" takes.
struct ProblemFilter {
  enum class Scope : uint8_t { all, open_file, fresh };

  std::string search;
  Severity least = Severity::warning;
  Scope scope = Scope::all;
  std::optional<Origin> open_file;  // Only with that scope.

  bool operator==(const ProblemFilter&) const = default;

  // `baseline` may be null while there is no problem.
  std::vector<Diagnostic> apply(const Snapshot& tree, const std::vector<Diagnostic>& problems,
                                const Baseline* baseline) const;
  // The matching problems, whether they are new or not.
  std::vector<const Diagnostic*> matches(const std::vector<Diagnostic>& problems) const;
  // The controls, on one line of that width.
  void draw(float width);
};

// What the checks find, with the means to fix it.
class ProblemsPanel {
 public:
  // Call once a frame, whether or not the panel is shown.
  void update(Ui& ui);
  void draw(Ui& ui);
  // Of the problems that pass the filter.
  size_t count(Ui& ui) { return listing(ui).problems.size(); }
  bool has_safe_fixes(Ui& ui) { return listing(ui).safe_fixes > 0; }

  // Selects the next problem and shows its line.
  void go_to_next(Ui& ui);
  // Fixes the selected problem if it is in the open record, or else the record's worst fixable
  // problem.
  void fix_at_hand();
  // One undo step.
  void fix_all_safe(Ui& ui);

 private:
  enum class Grouping : uint8_t { none, rule, file };
  // A problem, or with a `count` the heading of the group that it starts.
  struct Row {
    size_t problem = 0;
    int64_t count = 0;
    int64_t equals = 0;  // With itself, if it is the first of several that are equal.
  };
  struct Listing {
    std::vector<const Diagnostic*> problems;  // Into the live check, or else into `fresh`.
    std::vector<Diagnostic> fresh;
    std::vector<Row> rows;
    int64_t safe_fixes = 0;
  };
  using Selection = std::tuple<Origin, int, std::string_view>;  // With the line and the rule.

  const Listing& listing(Ui& ui);
  Listing list_rows(Ui& ui) const;
  void add_group(const Snapshot& tree, std::span<const Diagnostic* const> group,
                 Listing& shown) const;
  std::string group_of(const Snapshot& tree, const Diagnostic& problem) const;
  bool is_selected(const Diagnostic& problem) const;
  void select(Ui& ui, const Diagnostic& problem);
  void draw_tools(Ui& ui);
  void draw_heading(const std::string& group, int64_t count);
  void draw_problem(Ui& ui, const Diagnostic& problem, int64_t equals);
  void draw_fold(const Diagnostic& problem, int64_t equals, float width);
  void draw_rows(Ui& ui, const Listing& shown);
  // One problem in full: what the game would do, and its fix as a diff.
  void draw_detail(Ui& ui, const Diagnostic& problem);

  ProblemFilter filter_;
  Grouping grouping_ = Grouping::none;
  std::set<std::string> folded_;    // Groups.
  std::set<std::string> unfolded_;  // The messages of equal problems that are all listed.
  Derived<Listing,
          std::tuple<int, ProblemFilter, Grouping, std::set<std::string>, std::set<std::string>>>
      listing_;
  std::optional<Selection> selected_;
  size_t selected_index_ = 0;  // Where it was last, so that F8 goes on from one that is fixed.
  bool scroll_to_selected_ = false;
  Derived<FileDeltas, std::shared_ptr<const Fix>> fixed_files_;
  Job<Result<SafeFixes>> fixing_;
  int frame_to_fix_in_ = 0;  // 0 for none.
};

}  // namespace arcsmith
