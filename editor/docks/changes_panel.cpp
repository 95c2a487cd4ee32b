#include "editor/docks/changes_panel.hpp"

#include "editor/widgets/diff_view.hpp"
#include "editor/widgets/panes.hpp"
#include "workspace/workspace.hpp"

namespace arcsmith {
namespace {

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
  const Pane pane("diffs", {}, {});
  if (follows_edit) scroll_to_last_edit(diffs_, workspace);
  const std::optional<DiffList::Click> click = diffs_.draw(ui.sprites(), true);
  was_clicked_ = click.has_value();
  if (click) answer_click_in_changes(ui, *click);
}

}  // namespace arcsmith
