#include "workspace/folder_locks.hpp"

#include <fmt/core.h>

#include <map>
#include <thread>

#include "base/text.hpp"

namespace arcsmith {
namespace {

using WantedLocks = std::map<std::string, Disk::Sharing>;

// A writer locks its own folder exclusively and those above it shared, so writers in nested folders
// conflict.
WantedLocks locks_wanted_for(Disk& disk, const std::vector<Layer>& layers) {
  WantedLocks wanted;
  for (const Layer& layer : layers) {
    const Result<std::string> root = disk.resolve(layer.root);
    if (!root) continue;
    for (std::string_view folder = *root; folder.size() > 1; folder = folder_of(folder))
      wanted.try_emplace(std::string(folder), Disk::Sharing::shared);
    if (!layer.read_only) wanted[*root] = Disk::Sharing::exclusive;
  }
  return wanted;
}

// Takes all locks or none, so that two waiting processes cannot deadlock.
Result<FolderLocks> try_locks(Disk& disk, const WantedLocks& wanted) {
  FolderLocks locks;
  for (const auto& [folder, sharing] : wanted) {
    const Result<Disk::Lock> lock = disk.lock(folder, sharing);
    if (lock && !*lock)
      return Error{fmt::format("another arcsmith is writing in {}; try again", folder)};
    if (lock) locks.push_back(*lock);
  }
  return locks;
}

}  // namespace

Result<FolderLocks> lock_folders(Disk& disk, const std::vector<Layer>& layers,
                                 std::chrono::milliseconds patience) {
  constexpr std::chrono::milliseconds kPause{20};
  const WantedLocks wanted = locks_wanted_for(disk, layers);
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (true) {
    Result<FolderLocks> locks = try_locks(disk, wanted);
    if (locks || std::chrono::steady_clock::now() >= deadline) return locks;
    std::this_thread::sleep_for(kPause);
  }
}

}  // namespace arcsmith
