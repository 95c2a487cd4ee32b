#include "save.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "text.hpp"

namespace arcsmith {
namespace {

using Cause = SaveOutcome::Failure::Cause;

class Saver {
 public:
  Saver(Disk& disk, const Snapshot& tree) : disk_(disk), tree_(tree) {}

  SaveOutcome run(const FileDeltas& deltas) && {
    for (const FileDelta& delta : deltas) stage(delta);
    for (const Staged& file : staged_) compare(*file.delta);
    if (outcome_.failures.empty()) commit();
    for (const Staged& file : staged_) {
      // A temporary that cannot be removed is named by the next save.
      if (!file.temporary.empty()) (void)disk_.remove(file.temporary);
    }
    return std::move(outcome_);
  }

 private:
  struct Staged {
    const FileDelta* delta;
    std::string target;
    std::string temporary;  // Empty for a deletion, and once it is renamed.
  };

  void fail(const FileDelta& delta, Cause cause, std::string_view why) {
    outcome_.failures.push_back(
        {cause, delta.origin(), fmt::format("{} {}", tree_.shown_path(delta.origin()), why)});
  }

  void fail(const FileDelta& delta, const Error& error) {
    fail(delta, Cause::disk_error, "cannot be written: " + error.message);
  }

  // The real file behind a link, so that the link survives.
  Result<std::string> target_of(const std::string& path, bool exists) {
    if (exists) return disk_.resolve(path);
    if (const Result<> made = disk_.make_folders(std::string(folder_of(path))); !made) {
      return made.error();
    }
    return path;
  }

  void stage(const FileDelta& delta) {
    const std::string path = tree_.disk_path(delta.origin());
    const auto status = disk_.stat(path);
    if (!status) return fail(delta, status.error());
    const bool exists = status->is != Disk::Is::missing;
    if (exists && !status->writable)
      return fail(delta, Cause::write_protected, "is write-protected");
    if (!delta.after) return staged_.push_back({&delta, path, ""});

    const auto target = target_of(path, exists);
    if (!target) return fail(delta, target.error());
    if (const auto [first, is_new] = staged_targets_.try_emplace(*target, &delta); !is_new) {
      return stage_second_path(delta, *first->second);
    }
    // The server skips dot files, and the fixed name locks out a second arcsmith.
    std::string temporary =
        join_path(folder_of(*target), fmt::format(".{}.arcsmith-tmp", file_name_of(*target)));
    const Result<> created =
        disk_.create(temporary, delta.after->bytes(),
                     exists ? std::optional(status->permissions) : std::nullopt);
    if (created) return staged_.push_back({&delta, *target, std::move(temporary)});
    if (const auto other = disk_.stat(temporary); other && other->is != Disk::Is::missing) {
      return fail(
          delta, Cause::locked,
          fmt::format("is being saved by another arcsmith; if none runs, delete {}", temporary));
    }
    fail(delta, created.error());
  }

  // Links, or a folder that is open twice, can lead to one file.
  void stage_second_path(const FileDelta& delta, const FileDelta& first) {
    if (delta.after->bytes() == first.after->bytes()) {
      second_paths_.emplace(&first, &delta);
    } else {
      fail(delta, Cause::locked,
           fmt::format("is the same file as {}, which has other edits",
                       tree_.shown_path(first.origin())));
    }
  }

  void compare(const FileDelta& delta) {
    const auto since = reread_file(disk_, tree_, delta);
    if (!since) return fail(delta, since.error());
    if (!since->differs()) return;
    fail(delta, Cause::changed_outside,
         since->after ? "was changed by another program" : "was deleted by another program");
  }

  void commit() {
    for (Staged& file : staged_) {
      if (file.delta->after) finish(file, disk_.rename(file.temporary, file.target));
    }
    // A file that was moved keeps its old copy unless all the new ones are in place.
    const bool all_renamed = outcome_.failures.empty();
    for (Staged& file : staged_) {
      if (file.delta->after) continue;
      finish(file, all_renamed ? disk_.remove(file.target) : Error{"An earlier file failed"});
    }
    std::set<std::string_view> synced;
    for (const Staged& file : staged_) {
      if (!synced.insert(folder_of(file.target)).second) continue;
      if (const Result<> done = disk_.sync_folder(std::string(folder_of(file.target))); !done) {
        fail(*file.delta, Cause::disk_error,
             "may not have reached the disk: " + done.error().message);
      }
    }
  }

  void finish(Staged& file, const Result<>& done) {
    if (!done) return fail(*file.delta, done.error());
    file.temporary.clear();
    outcome_.written.push_back(*file.delta);
    const auto [first, last] = second_paths_.equal_range(file.delta);
    for (auto second = first; second != last; ++second) outcome_.written.push_back(*second->second);
  }

  Disk& disk_;
  const Snapshot& tree_;
  std::vector<Staged> staged_;
  std::map<std::string, const FileDelta*> staged_targets_;
  std::multimap<const FileDelta*, const FileDelta*> second_paths_;
  SaveOutcome outcome_;
};

}  // namespace

SaveOutcome save_files(Disk& disk, const Snapshot& tree, const FileDeltas& deltas) {
  return Saver(disk, tree).run(deltas);
}

Result<FileDelta> reread_file(Disk& disk, const Snapshot& tree, const FileDelta& unsaved) {
  const std::string path = tree.disk_path(unsaved.origin());
  const auto status = disk.stat(path);
  if (!status) return status.error();
  if (status->is == Disk::Is::missing) return FileDelta{unsaved.before, nullptr};
  auto bytes = disk.read(path);
  if (!bytes) return bytes.error();
  if (unsaved.before && unsaved.before->bytes() == *bytes)
    return FileDelta{unsaved.before, unsaved.before};
  const Format format = (unsaved.before ? unsaved.before : unsaved.after)->format();
  return FileDelta{unsaved.before,
                   std::make_shared<const File>(unsaved.origin(), format, std::move(*bytes))};
}

}  // namespace arcsmith
