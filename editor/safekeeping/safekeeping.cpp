#include "safekeeping.hpp"

#include "figures.hpp"
#include "inputs.hpp"
#include "look.hpp"

namespace arcsmith {

void Safekeeping::end_frame() {
  if (const auto conflict = std::exchange(to_settle_, std::nullopt)) {
    const auto& [origin, keep_mine] = *conflict;
    const auto since = reread_file(ui_.platform().disk, ui_.tree(),
                                   {workspace_.saved()->file(origin), ui_.tree().file(origin)});
    if (since) workspace_.note_on_disk({*since});
    std::erase_if(failures,
                  [&conflict](const auto& failure) { return failure.origin == conflict->first; });
    if (!since || !keep_mine)
      ui_.submit(since ? Result<Change>(workspace_.revert(origin)) : since.error());
    is_saving_ = keep_mine && failures.empty();
    redraw_in(0);
  }
  if (std::exchange(is_saving_, false)) save_now();
}

void Safekeeping::save_now() {
  SaveOutcome outcome = save_files(ui_.platform().disk, ui_.tree(), workspace_.unsaved());
  workspace_.note_on_disk(outcome.written);
  keep_what_was_typed();
  failures = std::move(outcome.failures);
  if (!outcome.written.empty()) ui_.status = "Saved " + counted_size(outcome.written, "file");
  if (outcome.written.empty() && !failures.empty())
    ui_.status = "Nothing was saved; your edits are still here";
  redraw_in(0);
}

}  // namespace arcsmith
