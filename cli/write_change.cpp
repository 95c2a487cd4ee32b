#include "write_change.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "copy_on_edit.hpp"
#include "diff_report.hpp"
#include "figures.hpp"
#include "recovery_file.hpp"

namespace arcsmith {
namespace {

WriteOutcome save_with_recovery(const Console& console, const Snapshot& tree,
                                const FileDeltas& files, const std::string& label) {
  RecoveryFile recovery(console.disk, console.state_folder);
  const Result<UnsavedWork> work = work_to_keep(console.disk, tree, files, label);
  const Result<> kept = work ? recovery.write(*work) : work.error();
  if (!kept) console.warning(kept.error().message + "; saving without one");

  const SaveOutcome saved = save_files(console.disk, tree, files);
  WriteOutcome outcome = report_save(console, saved);
  const bool is_unfinished = outcome.exit != Exit::fine && saved.touched_the_tree;
  if (is_unfinished && kept && recovery.number() != 0) {
    console.note(fmt::format(
        "{} of {} written; mend the cause and run 'arcsmith recover {} --write'.",
        with_thousands(std::ssize(saved.written)), counted_size(files, "file"), recovery.number()));
    return outcome;
  }
  if (const Result<> removed = recovery.remove(); !removed)
    console.warning(removed.error().message);
  if (outcome.exit != Exit::fine) {
    console.note(outcome.written ? counted_size(saved.written, "other file") +
                                       " written; run the command again to finish."
                                 : "Nothing was written.");
  }
  return outcome;
}

}  // namespace

Json WriteOutcome::added_to(Json object) const {
  object.set("written", written).set("changes", diff_json(files));
  return object;
}

WriteOutcome write_change(const Console& console, const SnapshotPtr& tree,
                          const Result<Change>& change, bool write) {
  const Result<Change> placed = change ? into_top_layer(tree, *change) : change.error();
  const Result<SnapshotPtr> changed = placed ? apply_change(tree, *placed) : placed.error();
  if (!changed) {
    console.error(changed.error().message);
    return {Exit::findings};
  }
  FileDeltas files = compare_files(*with_loaded_images(tree, *placed), **changed);
  if (!write || files.empty()) return {Exit::fine, std::move(files)};

  return save_with_recovery(console, **changed, files, placed->label());
}

WriteOutcome report_save(const Console& console, const SaveOutcome& saved) {
  constexpr size_t kMostNamed = 20;
  WriteOutcome outcome{Exit::fine, saved.written, !saved.written.empty()};
  size_t count = 0;
  for (const SaveOutcome::Failure& failure : saved.failures) {
    if (++count <= kMostNamed) console.error(failure.message);
    const bool is_refusal = failure.cause != SaveOutcome::Failure::Cause::disk_error;
    outcome.exit = std::max(outcome.exit, is_refusal ? Exit::findings : Exit::could_not_run);
  }
  if (count > kMostNamed)
    console.note("... and " + counted(static_cast<int64_t>(count - kMostNamed), "more file"));
  return outcome;
}

void print_diff(const Console& console, const FileDeltas& files) {
  console.out.write(diff_text(files, console.out.style, console.out.is_terminal));
}

}  // namespace arcsmith
