#include "editor/panels/history/changes_panel.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/safekeeping/safekeeping.hpp"
#include "editor/widgets/diff_view.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "report/words/figures.hpp"
#include "workspace/revert.hpp"

namespace arcsmith {
namespace {

std::string reasons_for_review(const Snapshot& tree, const SaveReview& review) {
  std::vector<std::string> reasons;
  if (!review.deleted.empty()) {
    reasons.push_back("delete " + (review.deleted.size() == 1
                                       ? tree.shown_path(review.deleted[0])
                                       : counted_size(review.deleted, "file")));
  }
  if (!review.new_errors.empty()) {
    const Diagnostic& first = review.new_errors.front();
    reasons.push_back(fmt::format("add {}{} in {}: {}", counted_size(review.new_errors, "error"),
                                  review.new_errors.size() > 1 ? ", the first" : "",
                                  file_name_of(first.origin.path), first.message));
  }
  const std::string sentence = "These edits " + join(reasons, " and ");
  return sentence.ends_with('?') ? sentence : sentence + ".";
}

void draw_save_review(Ui& ui) {
  const SaveReview* review = ui.safekeeping().review();
  if (review == nullptr) return;
  std::vector<std::string> buttons{"Save anyway"};
  if (!review->new_errors.empty()) buttons.emplace(buttons.begin(), "Go to error");
  const std::string clicked =
      banner(icon::kWarning, colours().warning, reasons_for_review(ui.tree(), *review), buttons);
  if (clicked == "Save anyway") ui.request_save_without_review();
  if (clicked == "Go to error") ui.reveal(review->new_errors[0].origin, review->new_errors[0].line);
}

void answer_click_in_changes(Ui& ui, const DiffList::Click& click) {
  const Origin& origin = click.files.back().origin();
  switch (click.asks) {
    case DiffList::Click::Asks::to_open:
      return ui.reveal(origin, click.line);
    case DiffList::Click::Asks::to_revert_hunk:
      return ui.submit(revert_hunk(*click.files[0].after, click.hunk));
    case DiffList::Click::Asks::to_revert_files:
      return ui.submit(revert_files(click.files));
  }
}

void scroll_to_last_edit(const DiffList& diffs, const Workspace& workspace) {
  if (workspace.done().empty()) return;
  const FileDelta& edit = workspace.done().back().files.front();
  diffs.scroll_to(edit.origin(), first_edited_line(edit));
}

}  // namespace

void ChangesPanel::draw(Ui& ui) {
  const Workspace& workspace = ui.workspace();
  const bool is_edited = shown_ != workspace.current();
  const bool follows_edit = !std::exchange(was_clicked_, false) && is_edited;
  if (is_edited || shown_as_saved_ != workspace.saved()) {
    shown_ = workspace.current();
    shown_as_saved_ = workspace.saved();
    diffs_.show(shown_, workspace.unsaved());
  }
  if (workspace.unsaved().empty()) {
    empty_view("Nothing is unsaved. Each edit shows here as the lines that it changes.");
    return;
  }
  draw_save_review(ui);
  const Pane pane("diffs", {}, {});
  if (follows_edit) scroll_to_last_edit(diffs_, workspace);
  const std::optional<DiffList::Click> click = diffs_.draw(ui.sprites(), true);
  was_clicked_ = click.has_value();
  if (click) answer_click_in_changes(ui, *click);
}

}  // namespace arcsmith
