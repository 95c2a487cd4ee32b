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

  const bool can_be_recovered = kept && recovery.number() != 0;
  const SaveOutcome saved =
      save_files(console.disk, tree, files, {.leaves_unplaced = !can_be_recovered});
  WriteOutcome outcome = report_save(console, saved);
  const bool is_unfinished = outcome.exit != Exit::fine && saved.touched_the_tree;
  if (is_unfinished && can_be_recovered) {
    console.note(fmt::format(
        "{} of {} written; mend the cause and run 'arcsmith recover {} --write'.",
        with_thousands(std::ssize(saved.written)), counted_size(files, "file"), recovery.number()));
    return outcome;
  }
  if (const Result<> removed = recovery.remove(); !removed)
    console.warning(removed.error().message);
  if (outcome.exit != Exit::fine) {
    console.note(outcome.written ? counted_size(saved.written, "other file") +
                                       " written; rename each .NAME.arcsmith-tmp to NAME, or go "
                                       "back with version control."
                                 : "Nothing was written.");
  }
  return outcome;
}

bool stays_here(const WriteOutcome& outcome) {
  return std::ranges::all_of(
      outcome.files, [&](const FileDelta& file) { return outcome.here.covers(file.origin()); });
}

FileDeltas files_as_shown(const WriteOutcome& outcome) {
  FileDeltas files = outcome.files;
  if (!stays_here(outcome)) return files;
  for (FileDelta& file : files)
    file = {outcome.here.from_here(file.before), outcome.here.from_here(file.after)};
  return files;
}

}  // namespace

Json WriteOutcome::added_to(Json object) const {
  Json changes = Json::array();
  auto file = files.begin();
  for (Json& change : diff_json(files_as_shown(*this)).elements())
    changes.push(std::move(change.set("file", here.path_from_here((file++)->origin()))));
  object.set("written", written).set("changes", std::move(changes));
  if (!stays_here(*this)) object.set("diffs_start_at", here.top);
  return object;
}

void WriteOutcome::print_diff(const Console& console) const {
  console.out.write(diff_text(files_as_shown(*this), console.out.style, console.out.is_terminal));
  if (!stays_here(*this))
    console.note(fmt::format("The diff leaves this folder, so its paths start at {}/.", here.top));
}

void WriteOutcome::print(const Arguments& arguments, const Console& console, Json json) const {
  if (arguments.wants("json")) return console.out.line(added_to(std::move(json)).dump());
  if (!arguments.has("--write")) print_diff(console);
}

std::string WriteOutcome::summary() const {
  if (files.empty()) return "Nothing to change.";
  const std::string size = counted_size(files, "file");
  return written ? fmt::format("Changed {}.", size)
                 : fmt::format("Would change {}. Add --write to do it.", size);
}

WriteOutcome write_change(const Arguments& arguments, const Console& console,
                          const SnapshotPtr& tree, const Result<Change>& change, bool by_default) {
  const Result<Change> placed = change ? into_top_layer(tree, *change) : change.error();
  const Result<SnapshotPtr> changed = placed ? apply_change(tree, *placed) : placed.error();
  if (!changed) {
    console.error(changed.error().message);
    return {Exit::findings};
  }
  WriteOutcome outcome{Exit::fine, compare_files(*with_loaded_images(tree, *placed), **changed)};
  const bool writes = by_default ? !arguments.has("--dry-run") : arguments.has("--write");
  if (writes && !outcome.files.empty())
    outcome = save_with_recovery(console, **changed, outcome.files, placed->label());
  outcome.here = arguments.here;
  return outcome;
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

}  // namespace arcsmith
