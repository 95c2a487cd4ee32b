#include "editor/panels/treasure/list_kind_switch.hpp"

#include <algorithm>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/panes.hpp"
#include "edits/lists/edit_treasure.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

std::string what_the_other_kind_does(Record list) {
  if (list.list().picks_one) return "Each weight would be a percentage. These would be the odds.";
  const int64_t branched = entries_that_would_lose_branches(list);
  const std::string lost =
      branched == 0
          ? ""
          : ", and the branches of " + counted(branched, "entry", "entries") + " would never run";
  return "Each percentage would be a weight" + lost + ". These would be the odds.";
}

}  // namespace

void ListKindSwitch::follow(const Ui& ui, Record list) {
  if (tried_kind_ == list.list().picks_one) tried_kind_.reset();
  tried_ = nullptr;
  if (!tried_kind_) return;
  tried_ = switched_.get(ui.snapshot(), list, [&] {
    const Result<Change> change = into_top_layer(ui.snapshot(), set_picks_one(list, *tried_kind_));
    const Result<SnapshotPtr> after =
        change ? apply_change(ui.snapshot(), *change) : change.error();
    return after ? *after : nullptr;
  });
}

void ListKindSwitch::draw_buttons(Record list) {
  const auto clicked =
      segments({"Each entry rolls", "One entry is picked"}, picks_one(list) ? 1 : 0);
  if (!clicked) return;
  tried_kind_ = *clicked == 1;
  redraw_in(0);
}

void ListKindSwitch::draw_offer(Ui& ui, Record list) {
  if (picks_one(list) == list.list().picks_one) return;
  const std::string answer =
      banner(icon::kInfo, colours().accent, what_the_other_kind_does(list), {"Apply", "Cancel"});
  if (answer == "Apply") ui.submit(set_picks_one(list, picks_one(list)));
  if (answer.empty()) return;
  tried_kind_.reset();
  redraw_in(0);
}

}  // namespace arcsmith
