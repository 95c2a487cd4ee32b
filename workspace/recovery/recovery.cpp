#include "workspace/recovery/recovery.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "workspace/folder_locks.hpp"
#include "workspace/own_files.hpp"
#include "workspace/save.hpp"

namespace arcsmith {
namespace {

Format format_in_maps_folder(const Snapshot& tree, const Origin& origin,
                             const UnsavedWork::Entry& entry) {
  if (const FilePtr known = tree.file(origin)) return known->format();
  const std::string bytes = entry.now ? entry.now->bytes() : "";
  return format_among_maps(origin.path, bytes.substr(0, kMaxBytesInLine)).value_or(Format::map);
}

Result<> plan_recovered_file(Disk& disk, const Snapshot& tree, const Origin& origin,
                             const UnsavedWork::Entry& entry, Recovery& plan) {
  const Format format = tree.layers()[origin.layer].holds_maps
                            ? format_in_maps_folder(tree, origin, entry)
                            : format_of(origin.path).value_or(Format::plain);
  const Result<FilePtr> on_disk = read_again(disk, tree, origin, format);
  if (!on_disk) {
    return Error{
        fmt::format("{} cannot be read: {}", tree.disk_path(origin), on_disk.error().message)};
  }
  const FileDelta delta{
      *on_disk,
      entry.now ? std::make_shared<const File>(origin, format, entry.now->bytes()) : nullptr};
  if (!delta.differs()) {
    ++plan.done;
    if (delta.after) plan.written.push_back(delta.after);
    return {};
  }
  plan.files.push_back(delta);
  if (fingerprint_of(*on_disk) != entry.was) plan.conflicts.push_back(origin);
  return {};
}

Result<> clear_up_after_save(Disk& disk, const UnsavedWork::Folder& folder) {
  if (folder.entries.empty() || !exists_on_disk(disk, folder.root)) return {};
  // While no other save runs in the folder, every temporary in it is a dead one.
  const Result<FolderLocks> alone = lock_folders(disk, {{folder.root}});
  if (!alone) return alone.error();
  std::set<std::string> touched;
  for (const UnsavedWork::Entry& entry : folder.entries) {
    const auto target = target_of_save(disk, join_path(folder.root, entry.path), !entry.now);
    const std::string temporary = temporary_for(target ? *target : entry.path);
    const auto status = target ? disk.stat(temporary) : target.error();
    Result<> cleared = status ? Result<>() : status.error();
    if (status && status->is != Disk::Is::missing) cleared = disk.remove(temporary);
    if (!cleared)
      return Error{fmt::format("{} cannot be removed: {}", temporary, cleared.error().message)};
    touched.emplace(folder_of(*target));
  }
  for (const std::string& path : touched) {
    if (const Result<> synced = disk.sync_folder(path); !synced && exists_on_disk(disk, path))
      return Error{fmt::format("{} cannot be synced: {}", path, synced.error().message)};
  }
  return {};
}

}  // namespace

bool Recovery::is_conflict(const Origin& origin) const {
  return std::ranges::binary_search(conflicts, origin, loads_before);
}

SnapshotPtr folders_of(const UnsavedWork& work) {
  std::vector<Layer> layers;
  layers.reserve(work.folders.size());
  for (const UnsavedWork::Folder& folder : work.folders)
    layers.push_back({folder.root, folder.holds_maps});
  return std::make_shared<const Snapshot>(std::move(layers), std::vector<FilePtr>(),
                                          std::vector<Diagnostic>());
}

bool concerns(Disk& disk, const UnsavedWork& work, const Snapshot& tree) {
  const OriginFinder finder(disk, tree);
  return std::ranges::any_of(work.folders, [&](const UnsavedWork::Folder& folder) {
    return std::ranges::any_of(folder.entries, [&](const UnsavedWork::Entry& entry) {
      return finder.find(join_path(folder.root, entry.path)).has_value();
    });
  });
}

Result<Recovery> plan_recovery(Disk& disk, const UnsavedWork& work, const Snapshot& tree) {
  const OriginFinder finder(disk, tree);
  Recovery plan;
  for (const UnsavedWork::Folder& folder : work.folders) {
    // It may be on a disk that is not mounted, so its files are not taken for deleted.
    if (!folder.entries.empty() && !exists_on_disk(disk, folder.root))
      return Error{fmt::format("the folder {} is not there", folder.root)};
    for (const UnsavedWork::Entry& entry : folder.entries) {
      const std::optional<Origin> origin = finder.find(join_path(folder.root, entry.path));
      if (!origin || tree.is_read_only(*origin))
        return Error{fmt::format("the folder {} is not open for editing", folder.root)};
      if (const Result<> added = plan_recovered_file(disk, tree, *origin, entry, plan); !added)
        return added.error();
    }
  }
  std::ranges::sort(plan.files, loads_before, &FileDelta::origin);
  std::ranges::sort(plan.conflicts, loads_before);
  return plan;
}

Result<RecoveryFile> claim_orphan(Disk& disk, const Orphan& orphan) {
  Result<RecoveryFile> file = RecoveryFile::adopt(disk, orphan);
  if (!file) return file;
  for (const UnsavedWork::Folder& folder : orphan.work.folders) {
    if (const Result<> cleared = clear_up_after_save(disk, folder); !cleared)
      return cleared.error();
  }
  return file;
}

Result<std::string> retire_recovery(RecoveryFile& file, const Result<Recovery>& plan,
                                    Rescued rescued) {
  const bool may_lose = !plan || (rescued == Rescued::nothing && !plan->files.empty()) ||
                        (rescued == Rescued::all_but_conflicts && plan->is_split_by_conflicts());
  if (may_lose && file.number() != 0) return file.set_aside();
  const Result<> removed = file.remove();
  return removed ? Result<std::string>() : removed.error();
}

Result<> retire_if_given_up(RecoveryFile& file, FileDeltas& whole_save, const Snapshot& tree) {
  const bool is_given_up = std::ranges::any_of(whole_save, [&](const FileDelta& each) {
    return each.after && FileDelta{each.after, tree.file(each.origin())}.differs();
  });
  if (!is_given_up) return {};
  const Result<std::string> kept = retire_recovery(file, Recovery{whole_save}, Rescued::nothing);
  if (!kept) return kept.error();
  whole_save.clear();
  return {};
}

Result<std::string> discard_orphan(Disk& disk, const Orphan& orphan) {
  Result<RecoveryFile> file = claim_orphan(disk, orphan);
  if (!file) return file.error();
  const Result<Recovery> plan = plan_recovery(disk, orphan.work, *folders_of(orphan.work));
  return retire_recovery(*file, plan, Rescued::nothing);
}

}  // namespace arcsmith
