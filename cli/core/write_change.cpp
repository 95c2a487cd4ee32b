#include "cli/core/write_change.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "edits/records/edit_effects.hpp"
#include "platform/paths.hpp"
#include "report/words/figures.hpp"
#include "workspace/own_files.hpp"
#include "workspace/recovery/recovery_file.hpp"
#include "world/names/server_names.hpp"

namespace arcsmith {
namespace {

std::string path_below(std::string_view path, std::string_view outer) {
  return std::string(trim_left(path.substr(outer.size()), "/"));
}

std::optional<std::string> path_in_repository(Disk& disk, std::string_view folder) {
  for (std::string_view top = folder; top.size() > 1; top = folder_of(top)) {
    if (exists_on_disk(disk, join_path(top, ".git"))) return path_below(folder, top);
  }
  return std::nullopt;
}

// The file that makes `git apply` fail in the wrong folder; see DiffPaths. Null if the diff is
// plain and already changes such a file.
FilePtr anchor_of_diff(const Snapshot& tree, const FileDeltas& files, const Whereabouts& here,
                       const DiffPaths& paths) {
  const Origin& first = files.front().origin();
  const bool leaves_subfolder =
      !here.subfolder.empty() && paths.subfolder.empty() && paths.layer_folders.empty();
  const auto can_anchor = [&](const FilePtr& file) {
    if (!file || file->format() == Format::image || file->origin().archive != 0) return false;
    if (paths.layer_folders.empty() ? file->layer() != first.layer
                                    : !paths.layer_folders.contains(file->layer()))
      return false;
    // Git would find a file of the subfolder by either path, so such a file cannot be the anchor.
    const bool is_placed = leaves_subfolder
                               ? first.layer != 0 || !here.covers(file->origin())
                               : paths.subfolder.empty() || here.covers(file->origin());
    return is_placed && std::ranges::count(file->bytes(), '\n') > 1;
  };
  if (!is_for_git_alone(files) && std::ranges::any_of(files, can_anchor, &FileDelta::before))
    return nullptr;
  const auto found = std::ranges::find_if(tree.files(), [&](const FilePtr& file) {
    return can_anchor(file) && std::ranges::none_of(files, [&](const FileDelta& delta) {
             return !delta.after && delta.origin() == file->origin();
           });
  });
  return found == tree.files().end() ? nullptr : *found;
}

WriteOutcome save_with_recovery(const Console& console, const Snapshot& tree,
                                const FileDeltas& files, const std::string& label) {
  RecoveryFile recovery(console.disk, console.state_folder);
  const Result<UnsavedWork> work = work_to_keep(console.disk, tree, files, label);
  const Result<> kept = work ? recovery.write(*work) : work.error();
  if (!kept) console.warning(kept.error().message + "; saving without one");

  const bool can_be_recovered = kept && recovery.number() != 0;
  const SaveOutcome saved = save_files(console.disk, tree, files,
                                       {.leaves_unplaced = !can_be_recovered, .has_locks = true});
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

// In a subfolder that is opened alone, what wins is decided by the content around it.
Result<> check_wins_around(const Snapshot& around, const FileDeltas& files) {
  const auto as_seen_around = [&](const FilePtr& file) -> FilePtr {
    if (!file) return file;
    const Origin origin{0, join_path(around.layers().front().seen_from, file->path())};
    return std::make_shared<const File>(origin, file->format(), file->bytes());
  };
  FileDeltas moved;
  for (const FileDelta& file : files) {
    if (file.origin().layer == 0)
      moved.push_back({as_seen_around(file.before), as_seen_around(file.after)});
  }
  return check_edits_win(*with_files(around, moved), moved);
}

// What --force overrules.
Result<> check_server_follows(const Arguments& arguments, const Snapshot& before,
                              const Snapshot& after, const FileDeltas& files, WriteRules rules) {
  if (arguments.has("--force")) return {};
  Result<> fine = check_server_names_stay(before, after);
  if (fine && rules.edits_records) fine = check_no_line_is_lost(before, after);
  if (fine && rules.edits_records) {
    const SnapshotPtr& around = arguments.here.left_out;
    fine = around ? check_wins_around(*around, files) : check_edits_win(after, files);
  }
  if (fine || !arguments.accepts("--force")) return fine;
  return unless_forced(fine.error());
}

}  // namespace

Error unless_forced(const Error& refusal) {
  return {fmt::format("{}{} --force does it all the same", refusal.message,
                      refusal.message.ends_with('?') ? "" : ";")};
}

Json WriteOutcome::added_to(Json object) const {
  Json changes = Json::array();
  visit_diffs(files, place.paths, [&](const FileDelta& file, std::string_view diff) {
    changes.push(Json::object(2).set("file", here.path_from_here(file.origin())).set("diff", diff));
  });
  object.set("written", written).set("changes", std::move(changes));
  if (!place.start.empty()) object.set("diffs_start_at", place.start);
  return object;
}

void WriteOutcome::print_diff(const Console& console) const {
  write_diff(files, console.out.style, console.out.is_terminal, place.paths,
             [&](std::string_view piece) { console.out.write(piece); });
  if (!place.start.empty())
    console.note(fmt::format("The paths of the diff start at {}/.", trim_right(place.start, "/")));
}

void WriteOutcome::print(const Arguments& arguments, const Console& console, Json json) const {
  if (arguments.wants("json")) return console.out.json(added_to(std::move(json)));
  if (!arguments.has("--write")) print_diff(console);
}

std::string WriteOutcome::summary() const {
  if (files.empty()) return "Nothing to change.";
  const std::string size = counted_size(files, "file");
  return written ? fmt::format("Changed {}.", size)
                 : fmt::format("Would change {}. Add --write to do it.", size);
}

WriteOutcome write_change(const Arguments& arguments, const Console& console,
                          const SnapshotPtr& tree, Result<Change> change, WriteRules rules) {
  const Result<Change> placed = change ? into_top_layer(tree, std::move(*change)) : change.error();
  const Result<SnapshotPtr> changed = placed ? apply_change(tree, *placed) : placed.error();
  if (!changed) {
    console.error(changed.error().message);
    return {Exit::findings};
  }
  WriteOutcome outcome{Exit::fine, compare_files(*with_loaded_images(tree, *placed), **changed)};
  if (const Result<> fine = check_server_follows(arguments, *tree, **changed, outcome.files, rules);
      !fine) {
    console.error(fine.error().message);
    return {Exit::findings};
  }
  if (rules.edits_records) {
    for (const std::string& each : new_undefined_names(**changed, outcome.files))
      console.warning(each);
  }
  const bool writes = rules.by_default ? !arguments.has("--dry-run") : arguments.has("--write");
  if (writes && !outcome.files.empty())
    outcome = save_with_recovery(console, **changed, outcome.files, placed->label());
  outcome.place = place_of_diff(console.disk, *tree, outcome.files, arguments.here);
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

DiffPlace place_of_diff(Disk& disk, const Snapshot& tree, const FileDeltas& files,
                        const Whereabouts& here) {
  std::map<int, std::string> roots;
  for (const FileDelta& file : files) roots.try_emplace(file.origin().layer);
  for (auto& [layer, root] : roots) {
    const Result<std::string> real = disk.resolve(tree.layers()[layer].root);
    if (!real) return {};
    root = *real;
  }
  if (roots.empty()) return {};
  DiffPlace place;
  std::string start = roots.begin()->second;
  const int first = roots.begin()->first;
  if (roots.size() > 1) {
    for (const auto& [layer, root] : roots) {
      if (drive_of(root) != drive_of(start)) return {};
      while (!lies_within(root, start)) start = std::string(folder_of(start));
    }
    for (const auto& [layer, root] : roots)
      place.paths.layer_folders[layer] = path_below(root, start);
    const Result<std::string> current = disk.resolve(".");
    place.start = current ? way_between(*current, start) : start;
  } else if (first == 0 && std::ranges::all_of(files, [&](const FileDelta& file) {
               return here.covers(file.origin());
             })) {
    place.paths.subfolder = here.subfolder;
    if (!here.subfolder.empty()) start = join_path(start, here.subfolder);
  } else {
    place.start = tree.layers()[first].root;
  }
  const std::optional<std::string> in_repository = path_in_repository(disk, start);
  place.paths.start_in_repository = in_repository.value_or("");
  if (in_repository || is_for_git_alone(files))
    place.paths.anchor = anchor_of_diff(tree, files, here, place.paths);
  return place;
}

}  // namespace arcsmith
