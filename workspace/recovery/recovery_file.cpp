#include "workspace/recovery/recovery_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "platform/paths.hpp"
#include "workspace/own_files.hpp"

namespace arcsmith {
namespace {

constexpr int kMostRecoveryFiles = 10000;

std::string recovery_path(std::string_view folder, int number) {
  return join_path(folder, fmt::format("{}.recovery", number));
}

std::string recovery_lock_path(std::string_view folder, int number) {
  return join_path(folder, fmt::format("{}.lock", number));
}

// The lock has a file of its own, as each write replaces the recovery file.
Result<Disk::Lock> lock_recovery(Disk& disk, std::string_view folder, int number,
                                 Disk::Sharing sharing) {
  const std::string path = recovery_lock_path(folder, number);
  Result<Disk::Lock> lock = Disk::Lock();
  // Its last holder may remove the file between our two calls.
  for (int attempt = 0; attempt < 3; ++attempt) {
    const Result<> created = disk.create(path, "", kForTheUserAlone);
    lock = disk.lock(path, sharing);
    if (lock) break;
    if (!created) lock = created.error();
  }
  return lock;
}

void read_orphan(Disk& disk, const std::string& folder, int number, Orphans& orphans) {
  const std::string path = recovery_path(folder, number);
  const auto report = [&](std::string_view what) {
    orphans.troubles.push_back(fmt::format("The recovery file {} {}", path, what));
  };
  const Result<Disk::Lock> lock = lock_recovery(disk, folder, number, Disk::Sharing::shared);
  if (lock && !*lock) return;  // Its process lives.
  const Result<Disk::Status> status = lock ? disk.stat(path) : lock.error();
  if (status && status->is == Disk::Is::missing) return;
  const Result<std::string> bytes = status ? disk.read(path) : status.error();
  if (!bytes) return report(fmt::format("cannot be read: {}.", bytes.error().message));
  if (is_recovery_of_later_version(*bytes))
    return report("is from a later arcsmith, and is left for that one to recover.");
  Result<UnsavedWork> work = parse_recovery(*bytes);
  if (!work) {
    return report(
        fmt::format("is damaged: {}. {}", work.error().message, set_file_aside(disk, path)));
  }
  orphans.found.push_back({number, path, status->stamp.modified, std::move(*work)});
}

}  // namespace

Result<UnsavedWork> work_to_keep(Disk& disk, const Snapshot& tree, const FileDeltas& unsaved,
                                 std::string label, const std::vector<Origin>& disputed) {
  UnsavedWork work{std::move(label)};
  for (const Layer& layer : tree.layers()) {
    const Result<std::string> root = disk.resolve(layer.root);
    // The edits matter most when their folder has just gone.
    if (!root && !is_absolute_path(layer.root)) return root.error();
    work.folders.push_back({root ? *root : layer.root, layer.holds_maps});
  }
  for (const FileDelta& delta : unsaved) {
    const bool is_disputed = std::ranges::binary_search(disputed, delta.origin(), loads_before);
    work.folders[delta.origin().layer].entries.push_back(
        {delta.origin().path,
         is_disputed ? std::string(UnsavedWork::kDisputed) : fingerprint_of(delta.before),
         delta.after ? std::optional(SharedBytes(delta.after)) : std::nullopt});
  }
  return work;
}

Orphans find_orphans(Disk& disk, const std::string& state_folder) {
  Orphans orphans;
  if (state_folder.empty() || !exists_on_disk(disk, state_folder)) return orphans;
  const auto entries = disk.list(state_folder);
  if (!entries) {
    return {{},
            {fmt::format("The recovery files in {} cannot be listed: {}.", state_folder,
                         entries.error().message)}};
  }
  for (const Disk::Entry& entry : *entries) {
    const int64_t number = read_integer(entry.name);
    if (number > 0 && number <= kMostRecoveryFiles &&
        entry.name == recovery_path("", static_cast<int>(number)))
      read_orphan(disk, state_folder, static_cast<int>(number), orphans);
  }
  std::ranges::sort(orphans.found, {}, &Orphan::number);
  return orphans;
}

RecoveryFile::RecoveryFile(Disk& disk, std::string state_folder)
    : disk_(&disk), folder_(std::move(state_folder)) {}

Result<RecoveryFile> RecoveryFile::adopt(Disk& disk, const Orphan& orphan) {
  RecoveryFile file(disk, std::string(folder_of(orphan.path)));
  const auto lock = lock_recovery(disk, file.folder_, orphan.number, Disk::Sharing::exclusive);
  if (!lock)
    return Error{fmt::format("{} cannot be locked: {}", orphan.path, lock.error().message)};
  const Result<std::string> bytes = disk.read(orphan.path);
  const Result<UnsavedWork> work = bytes ? parse_recovery(*bytes) : bytes.error();
  if (!*lock || !work || *work != orphan.work)
    return Error{fmt::format("another arcsmith has taken over {}", orphan.path)};
  file.number_ = orphan.number;
  file.lock_ = *lock;
  return file;
}

Result<> RecoveryFile::take_free_number() {
  if (Result<> made = disk_->make_private_folders(folder_); !made) return made;
  for (number_ = 1; number_ <= kMostRecoveryFiles; ++number_) {
    // A file that was set aside keeps its number, so that it can be renamed back.
    const std::string path = recovery_path(folder_, number_);
    if (exists_on_disk(*disk_, path) || exists_on_disk(*disk_, path + ".old")) continue;
    const auto lock = lock_recovery(*disk_, folder_, number_, Disk::Sharing::exclusive);
    // Only under the lock is it certain that the number is not an orphan's.
    const auto status = lock ? disk_->stat(path) : lock.error();
    if (!status) return status.error();
    if (!*lock || status->is != Disk::Is::missing) continue;
    lock_ = *lock;
    return {};
  }
  return Error{"Too many recovery files"};
}

Result<> RecoveryFile::write(const UnsavedWork& work) {
  if (folder_.empty()) return {};
  Result<> done =
      most_bytes_to_recover(work) > Disk::kMaxFileBytes ? Error{"Too many edits"} : Result<>();
  if (done && !lock_) done = take_free_number();
  const auto pieces = [&](const auto& write_piece) { write_recovery(work, write_piece); };
  if (done) done = replace_own_file(*disk_, recovery_path(folder_, number_), pieces);
  if (done) return {};
  return Error{
      fmt::format("no recovery file can be kept in {}: {}", folder_, done.error().message)};
}

Result<std::string> RecoveryFile::set_aside() {
  const std::string path = recovery_path(folder_, number_);
  std::string sentence = set_file_aside(*disk_, path);
  if (exists_on_disk(*disk_, path))
    return Error{fmt::format("{} cannot be set aside: {}", path, trim_right(sentence, "."))};
  if (const Result<> removed = remove(); !removed) return removed.error();
  return sentence;
}

Result<> RecoveryFile::remove() {
  if (!lock_) return {};
  const std::string path = recovery_path(folder_, number_);
  if (const Result<> removed = disk_->remove(path); !removed && exists_on_disk(*disk_, path))
    return Error{fmt::format("{} cannot be removed: {}", path, removed.error().message)};
  // If these removals fail, the next process to take this number clears up.
  (void)disk_->remove(path + ".new");
  (void)disk_->remove(recovery_lock_path(folder_, number_));
  (void)disk_->sync_folder(folder_);
  lock_.reset();
  return {};
}

}  // namespace arcsmith
