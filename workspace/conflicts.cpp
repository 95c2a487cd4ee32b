#include "workspace/conflicts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/diff.hpp"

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
    const bool is_open = open_.contains(origin);
    const bool has_edits = is_open || workspace.is_unsaved(origin);
    const FileDelta since{workspace.saved()->file(origin), found.after};
    const bool is_as_base = !since.differs() && (!is_open || open_.at(origin).has_base);
    if (has_edits && !is_as_base &&
        FileDelta{workspace.current()->file(origin), found.after}.differs()) {
      add(origin, found.after);
      continue;
    }
    open_.erase(origin);
    if (!since.differs()) continue;
    noted.push_back(since);
    if (!has_edits) reloaded.push_back(since);
  }
  if (!noted.empty()) workspace.note_on_disk(noted);
  if (!reloaded.empty())
    workspace.replace_files(reloaded, fmt::format("Reload {} from disk", files_in_words(reloaded)));
  return reloaded;
}

void Conflicts::settle(Workspace& workspace, const std::vector<Origin>& origins, Keep keep) {
  FileDeltas on_disk;
  FileDeltas taken;
  for (const Origin& origin : origins) {
    const FilePtr both = keep == Keep::both ? merged(workspace, origin) : nullptr;
    if (!open_.contains(origin) || (keep == Keep::both && !both)) continue;
    // Of a file that is gone from the disk, either snapshot may be the one to know the origin.
    const FilePtr mine = workspace.current()->file(origin);
    const FileDelta delta{mine ? mine : workspace.saved()->file(origin),
                          open_.extract(origin).mapped().theirs};
    if (!delta.before && !delta.after) continue;
    on_disk.push_back(delta);
    if (keep != Keep::mine) taken.push_back({delta.before, both ? both : delta.after});
  }
  workspace.note_on_disk(on_disk);
  if (taken.empty()) return;
  workspace.replace_files(
      taken,
      fmt::format("{} {} from disk", keep == Keep::both ? "Merge" : "Take", files_in_words(taken)));
}

FilePtr Conflicts::base_of(const Workspace& workspace, const Origin& origin) const {
  return open_.contains(origin) && open_.at(origin).has_base ? workspace.saved()->file(origin)
                                                             : nullptr;
}

FilePtr Conflicts::merged(const Workspace& workspace, const Origin& origin) const {
  const FilePtr base = base_of(workspace, origin);
  const FilePtr mine = workspace.current()->file(origin);
  const FilePtr other = base ? theirs(origin) : nullptr;
  if (!base || !mine || !other || base->format() == Format::image) return nullptr;
  std::optional<std::string> bytes = merge_texts(base->bytes(), mine->bytes(), other->bytes());
  if (!bytes || *bytes == mine->bytes() || *bytes == other->bytes()) return nullptr;
  return std::make_shared<const File>(origin, mine->format(), std::move(*bytes));
}

std::vector<Origin> Conflicts::origins() const {
  std::vector<Origin> all;
  all.reserve(open_.size());
  for (const auto& [origin, conflict] : open_) all.push_back(origin);
  return all;
}

std::optional<std::string> merge_texts(std::string_view base, std::string_view mine,
                                       std::string_view theirs) {
  Splices both = splices_of_runs(base, mine);
  std::ranges::move(splices_of_runs(base, theirs), std::back_inserter(both));
  std::ranges::sort(both, {}, [](const Splice& splice) { return splice.span.begin; });
  const auto same = std::ranges::unique(both, [](const Splice& a, const Splice& b) {
    return a.span.begin == b.span.begin && a.span.end == b.span.end && a.bytes == b.bytes;
  });
  both.erase(same.begin(), same.end());
  const auto touch = [](const Splice& a, const Splice& b) { return a.span.end >= b.span.begin; };
  if (std::ranges::adjacent_find(both, touch) != both.end()) return std::nullopt;
  Result<std::string> merged = apply_splices(base, std::move(both));
  return merged ? std::optional(std::move(*merged)) : std::nullopt;
}

}  // namespace arcsmith
