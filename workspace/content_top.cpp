#include "workspace/content_top.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include "base/text.hpp"
#include "workspace/own_files.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

bool has_file_of_a_top(Disk& disk, const std::string& folder) {
  constexpr std::array kNames = {"image_info", "treasures.trs", "treasures", "artifacts",
                                 "materials"};
  return std::ranges::any_of(kNames, [&](const char* name) {
    return what_is_at(disk, join_path(folder, name)) == Disk::Is::file;
  });
}

// Folders vote and not files, or else one large tree of content would outvote all beside it.
bool holds_mostly_content(Disk& disk, const std::string& top) {
  constexpr int kMostFolders = 64;
  constexpr int kVotesAgainst = 3;
  int lead = 0;
  std::deque<std::string> waiting{""};
  for (int seen = 0; seen < kMostFolders && !waiting.empty(); ++seen, waiting.pop_front()) {
    auto entries = disk.list(join_path(top, waiting.front()));
    if (!entries) continue;
    std::ranges::sort(*entries, {}, &Disk::Entry::name);
    bool has_files = false;
    bool has_content = false;
    for (const Disk::Entry& entry : *entries) {
      if (Layer().skips(entry.name)) continue;
      const std::string path = join_path(waiting.front(), entry.name);
      if (entry.is == Disk::Is::folder) waiting.push_back(path);
      has_files = has_files || entry.is == Disk::Is::file;
      has_content = has_content || (entry.is == Disk::Is::file && format_of(path));
    }
    if (has_files) lead += has_content ? 1 : -kVotesAgainst;
  }
  return lead > 0;
}

std::optional<std::string> top_above(Disk& disk, const std::string& folder) {
  std::string top = folder;
  while (!has_file_of_a_top(disk, top)) {
    std::string parent(folder_of(top));
    if (parent.size() <= 1 || Layer().skips(file_name_of(top)) ||
        exists_on_disk(disk, join_path(top, ".git")))
      return std::nullopt;
    top = std::move(parent);
  }
  if (top == folder || !holds_mostly_content(disk, top)) return std::nullopt;
  return top;
}

}  // namespace arcsmith
