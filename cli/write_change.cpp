#include "write_change.hpp"

#include "copy_on_edit.hpp"
#include "diff_report.hpp"
#include "figures.hpp"
#include "save.hpp"

namespace arcsmith {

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

  const SaveOutcome saved = save_files(console.disk, **changed, files);
  WriteOutcome outcome{Exit::fine, saved.written, !saved.written.empty()};
  for (const SaveOutcome::Failure& failure : saved.failures) {
    console.error(failure.message);
    const bool is_refusal = failure.cause != SaveOutcome::Failure::Cause::disk_error;
    outcome.exit = std::max(outcome.exit, is_refusal ? Exit::findings : Exit::could_not_run);
  }
  if (outcome.exit != Exit::fine) {
    console.note(outcome.written ? counted_size(saved.written, "other file") +
                                       " written; run the command again to finish."
                                 : "Nothing was written.");
  }
  return outcome;
}

void print_diff(const Console& console, const FileDeltas& files) {
  console.out.write(diff_text(files, console.out.style, console.out.is_terminal));
}

}  // namespace arcsmith
