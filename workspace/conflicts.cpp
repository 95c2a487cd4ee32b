#include "conflicts.hpp"

#include <fmt/core.h>

namespace arcsmith {
namespace {

std::string files_in_words(const FileDeltas& files) {
  return files.size() == 1 ? files[0].origin().path : fmt::format("{} files", files.size());
}

}  // namespace

FileDeltas Conflicts::take_in(Workspace& workspace, const FileDeltas& on_disk) {
  FileDeltas noted;
  FileDeltas reloaded;
  for (const FileDelta& found : on_disk) {
    const Origin& origin = found.origin();
    const bool has_edits = theirs_.erase(origin) > 0 || workspace.is_unsaved(origin);
    const FileDelta since{workspace.saved()->file(origin), found.after};
    if (!since.differs()) continue;
    if (has_edits && FileDelta{workspace.current()->file(origin), found.after}.differs()) {
      add(origin, found.after);
      continue;
    }
    noted.push_back(since);
    if (!has_edits) reloaded.push_back(since);
  }
  if (!noted.empty()) workspace.note_on_disk(noted);
  if (!reloaded.empty())
    workspace.replace_files(reloaded, fmt::format("Reload {} from disk", files_in_words(reloaded)));
  return reloaded;
}

FileDeltas Conflicts::settle(Workspace& workspace, const std::vector<Origin>& origins) {
  FileDeltas on_disk;
  for (const Origin& origin : origins) {
    auto conflict = theirs_.extract(origin);
    if (!conflict) continue;
    // Of a file that is gone from the disk, either snapshot may be the one to know the origin.
    const FilePtr mine = workspace.current()->file(origin);
    const FileDelta delta{mine ? mine : workspace.saved()->file(origin), conflict.mapped()};
    if (delta.before || delta.after) on_disk.push_back(delta);
  }
  workspace.note_on_disk(on_disk);
  return on_disk;
}

void Conflicts::keep_mine(Workspace& workspace, const std::vector<Origin>& origins) {
  settle(workspace, origins);
}

void Conflicts::take_theirs(Workspace& workspace, const std::vector<Origin>& origins) {
  const FileDeltas on_disk = settle(workspace, origins);
  if (!on_disk.empty())
    workspace.replace_files(on_disk, fmt::format("Take {} from disk", files_in_words(on_disk)));
}

std::vector<Origin> Conflicts::origins() const {
  std::vector<Origin> all;
  all.reserve(theirs_.size());
  for (const auto& [origin, file] : theirs_) all.push_back(origin);
  return all;
}

}  // namespace arcsmith
