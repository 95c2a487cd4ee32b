#include "workspace/save.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "platform/paths.hpp"
#include "workspace/folder_locks.hpp"
#include "workspace/own_files.hpp"

namespace arcsmith {
namespace {

using Cause = SaveOutcome::Failure::Cause;

// The disk has already taken two names for one, so any bytes beyond ASCII may be the same letter.
bool may_differ_by_case(char a, char b) {
  constexpr unsigned kBeyondAscii = 0x80;
  return to_lower(a) == to_lower(b) ||
         (static_cast<unsigned char>(a) & static_cast<unsigned char>(b) & kBeyondAscii) != 0;
}

class Saver {
 public:
  Saver(Disk& disk, const Snapshot& tree) : disk_(disk), tree_(tree) {}

  SaveOutcome run(const FileDeltas& deltas, const SaveOptions& options) && {
    for (const FileDelta& delta : deltas) {
      if (!delta.after) deleted_.emplace(delta.before->bytes(), &delta);
    }
    for (size_t i = 0; i < deltas.size(); ++i) {
      if (options.on_progress)
        options.on_progress(static_cast<float>(i) / static_cast<float>(deltas.size()));
      stage(deltas[i]);
    }
    for (const Staged& file : staged_) compare(*file.delta);
    if (outcome_.failures.empty()) commit();
    const bool leaves = options.leaves_unplaced && !outcome_.written.empty();
    for (Staged& file : staged_) leaves ? name_temporary(file) : remove_temporary(file);
    return std::move(outcome_);
  }

 private:
  struct Staged {
    const FileDelta* delta;
    std::string target;
    bool has_temporary = false;  // That of a deletion is empty, and only a lock.
    size_t failure = 0;          // That of its rename, among the outcome's.
  };

  void fail(const FileDelta& delta, Cause cause, std::string_view why, FilePtr theirs = nullptr) {
    outcome_.failures.push_back({cause, delta.origin(),
                                 fmt::format("{} {}", tree_.shown_path(delta.origin()), why),
                                 std::move(theirs)});
  }

  void fail(const FileDelta& delta, const Error& error) {
    fail(delta, Cause::disk_error,
         fmt::format("cannot be {}: {}", delta.after ? "written" : "deleted", error.message));
  }

  void stage(const FileDelta& delta) {
    if (tree_.is_read_only(delta.origin()))
      return fail(delta, Cause::write_protected, "is in a locked folder");
    if (const std::string other = other_spelling(delta); !other.empty())
      return fail(delta,
                  Error{fmt::format("It differs only in letter case from {}, so this system takes "
                                    "the two for one; to change the case, rename it twice",
                                    other)});
    const std::string path = tree_.disk_path(delta.origin());
    const auto status = disk_.stat(path);
    if (!status) return fail(delta, status.error());
    const bool exists = status->is != Disk::Is::missing;
    if (exists && !status->writable)
      return fail(delta, Cause::write_protected, "is write-protected");
    if (!exists && !delta.after) return staged_.push_back({&delta, ""});
    const Result<> made = exists ? Result<>() : disk_.make_folders(std::string(folder_of(path)));
    const auto target = made ? target_of_save(disk_, path, !delta.after) : made.error();
    if (!target) return fail(delta, target.error());
    if (leads_past_a_lock(delta.origin(), *target))
      return fail(delta, Cause::write_protected, "is a link into a locked folder");
    if (const auto [first, is_new] = staged_targets_.try_emplace(*target, &delta); !is_new)
      return stage_second_path(delta, *first->second);
    create_temporary(delta, *target, exists ? *target : source_of_move(delta));
  }

  // Where file names ignore case: the existing file or folder that a new path spells differently.
  // The game's server would take them for two.
  std::string other_spelling(const FileDelta& delta) {
    if (delta.before || !file_names_ignore_case()) return "";
    const Origin& origin = delta.origin();
    for (std::string_view path = origin.path; !path.empty(); path = folder_of(path)) {
      const auto real = disk_.resolve(tree_.disk_path({origin.layer, std::string(path)}));
      if (!real) continue;
      const std::string end = real->substr(real->size() - std::min(real->size(), path.size()));
      return end != path && std::ranges::equal(end, path, may_differ_by_case) ? end : "";
    }
    return "";
  }

  // Folders may lie in each other, so the innermost one that holds the target decides.
  bool leads_past_a_lock(const Origin& origin, const std::string& target) {
    if (std::ranges::none_of(tree_.layers(), &Layer::read_only)) return false;
    const Result<std::string> folder = disk_.resolve(std::string(folder_of(target)));
    const std::optional<Origin> real =
        OriginFinder(disk_, tree_).find(folder ? join_path(*folder, file_name_of(target)) : target);
    return real && real->layer != origin.layer && tree_.is_read_only(*real);
  }

  // Empty if the file is a new one.
  std::string source_of_move(const FileDelta& created) const {
    const auto source = deleted_.find(created.after->bytes());
    return source == deleted_.end() ? "" : tree_.disk_path(source->second->origin());
  }

  // It gets the owner and permissions of `model`.
  void create_temporary(const FileDelta& delta, const std::string& target,
                        const std::string& model) {
    const auto like = model.empty() ? Disk::Status() : disk_.stat(model);
    if (!like) return fail(delta, like.error());
    const bool has_model = like->is != Disk::Is::missing;
    const std::string temporary = temporary_for(target);
    const FilePtr file = File::assembled(delta.after);
    const Result<> created =
        disk_.create(temporary, file ? file->bytes() : std::string_view(),
                     has_model ? std::optional(like->permissions) : std::nullopt);
    if (created && has_model) disk_.copy_owner(model, temporary);
    if (created) return staged_.push_back({&delta, target, true});
    if (!exists_on_disk(disk_, temporary)) return fail(delta, created.error());
    fail(delta, Cause::locked,
         fmt::format("is in a save that another arcsmith has not finished; if none runs, see "
                     "'arcsmith recover', or read {} and then rename or delete it",
                     temporary));
  }

  // Links, or a folder that is open twice, can lead to one file.
  void stage_second_path(const FileDelta& delta, const FileDelta& first) {
    if (FileDelta{first.after, delta.after}.differs()) {
      fail(delta, Cause::locked,
           fmt::format("is the same file as {}, which has other edits",
                       tree_.shown_path(first.origin())));
    } else {
      second_paths_.emplace(&first, &delta);
    }
  }

  void compare(const FileDelta& delta) {
    const Format format = delta.format();
    const auto theirs = read_again(disk_, tree_, delta.origin(), format, delta.before);
    if (!theirs) return fail(delta, theirs.error());
    // To find our own edit there already is no conflict.
    if (*theirs == delta.before || !FileDelta{*theirs, delta.after}.differs()) return;
    fail(delta, Cause::changed_outside,
         *theirs ? "was changed by another program" : "was deleted by another program", *theirs);
  }

  void commit() {
    outcome_.touched_the_tree = true;
    for (Staged& file : staged_) {
      if (!file.delta->after) continue;
      const Result<> renamed = disk_.rename(temporary_for(file.target), file.target);
      file.has_temporary = !renamed;
      file.failure = outcome_.failures.size();
      finish(file, renamed);
    }
    sync_folders(true);
    // A file that was moved keeps its old copy unless all the new ones are safely in place.
    const bool all_renamed = outcome_.failures.empty();
    for (Staged& file : staged_) {
      if (file.delta->after) continue;
      if (file.target.empty()) {
        finish(file, {});
      } else {
        finish(file, all_renamed ? disk_.remove(file.target) : Error{"An earlier file failed"});
      }
      remove_temporary(file);
    }
    sync_folders(false);
    for (const Staged& file : staged_) {
      if (!file.delta->after && !file.target.empty()) remove_emptied_folders(file.delta->origin());
    }
  }

  void remove_emptied_folders(const Origin& deleted) {
    const std::string& root = tree_.layers()[deleted.layer].real_root;
    for (std::string_view folder = folder_of(deleted.path); !folder.empty() && !root.empty();
         folder = folder_of(folder)) {
      const std::string path = join_path(root, folder);
      if (!disk_.remove_empty_folder(path)) return;
    }
  }

  void sync_folders(bool of_renames) {
    std::set<std::string_view> synced;
    for (const Staged& file : staged_) {
      if (file.target.empty() || (file.delta->after != nullptr) != of_renames ||
          !synced.insert(folder_of(file.target)).second)
        continue;
      if (const Result<> done = disk_.sync_folder(std::string(folder_of(file.target))); !done) {
        fail(*file.delta, Cause::disk_error,
             "may not have reached the disk: " + done.error().message);
      }
    }
  }

  void finish(const Staged& file, const Result<>& done) {
    if (!done) return fail(*file.delta, done.error());
    outcome_.written.push_back(*file.delta);
    const auto [first, last] = second_paths_.equal_range(file.delta);
    for (auto second = first; second != last; ++second) outcome_.written.push_back(*second->second);
  }

  void name_temporary(const Staged& file) {
    if (!file.has_temporary) return;
    outcome_.failures[file.failure].message +=
        "; its new bytes are in " + temporary_for(file.target);
  }

  void remove_temporary(Staged& file) {
    if (!std::exchange(file.has_temporary, false)) return;
    const std::string temporary = temporary_for(file.target);
    // A leftover temporary would lock out the next save, so try twice.
    const Result<> removed = disk_.remove(temporary) ? Result<>() : disk_.remove(temporary);
    if (removed) return;
    outcome_.touched_the_tree = true;
    fail(*file.delta, Cause::disk_error,
         fmt::format("leaves {} behind: {}", temporary, removed.error().message));
  }

  Disk& disk_;
  const Snapshot& tree_;
  std::map<std::string_view, const FileDelta*> deleted_;  // By their bytes.
  std::vector<Staged> staged_;  // A file to delete that is gone already has no target.
  std::map<std::string, const FileDelta*> staged_targets_;
  std::multimap<const FileDelta*, const FileDelta*> second_paths_;
  SaveOutcome outcome_;
};

}  // namespace

SaveOutcome save_files(Disk& disk, const Snapshot& tree, const FileDeltas& deltas,
                       const SaveOptions& options) {
  const Result<FolderLocks> locks =
      options.has_locks || deltas.empty() ? FolderLocks() : lock_folders(disk, tree.layers());
  return locks ? Saver(disk, tree).run(deltas, options) : locked_out(deltas, locks.error());
}

SaveOutcome locked_out(const FileDeltas& deltas, const Error& error) {
  return {.failures = {{Cause::locked, deltas.front().origin(), error.message}}};
}

Result<FilePtr> read_again(Disk& disk, const Snapshot& tree, const Origin& origin, Format format,
                           const FilePtr& known) {
  const std::string path = tree.disk_path(origin);
  Result<std::string> bytes = disk.read(path);
  if (!bytes) {
    const auto status = disk.stat(path);
    if (!status) return status.error();
    return status->is == Disk::Is::missing ? Result<FilePtr>(nullptr) : bytes.error();
  }
  if (known && File::assembled(known)->bytes() == *bytes) return known;
  return std::make_shared<const File>(origin, format, std::move(*bytes));
}

Result<std::string> target_of_save(Disk& disk, const std::string& path, bool deletes) {
  const auto status = disk.stat(path);
  if (!status) return status.error();
  if (status->is == Disk::Is::missing) return path;
  if (!deletes) return disk.resolve(path);
  const Result<std::string> folder = disk.resolve(std::string(folder_of(path)));
  return folder ? join_path(*folder, file_name_of(path)) : folder;
}

std::string temporary_for(std::string_view target) {
  // With our additions, the name must still fit in the 255 bytes that file systems allow.
  constexpr size_t kLongestName = 240;
  const std::string_view name = file_name_of(target);
  return join_path(folder_of(target),
                   fmt::format(".{}.arcsmith-tmp",
                               name.substr(name.size() - std::min(name.size(), kLongestName))));
}

OriginFinder::OriginFinder(Disk& disk, const Snapshot& tree) {
  for (const Layer& layer : tree.layers()) {
    const Result<std::string> root = disk.resolve(layer.root);
    prefixes_.push_back(std::string(trim_right(root ? *root : layer.root, "/")) + "/");
  }
}

std::optional<Origin> OriginFinder::find(const std::string& path) const {
  std::optional<Origin> found;
  for (int layer = 0; layer <= last_index(prefixes_); ++layer) {
    if (!path.starts_with(prefixes_[layer])) continue;
    std::string inside = path.substr(prefixes_[layer].size());
    if (!found || inside.size() <= found->path.size()) found = {layer, std::move(inside)};
  }
  return found;
}

}  // namespace arcsmith
