#include "whereabouts.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>

#include "load.hpp"
#include "own_files.hpp"
#include "text.hpp"

namespace arcsmith {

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

bool Whereabouts::covers(const Origin& origin) const {
  return subfolder.empty() || origin.layer > 0 || origin.path.starts_with(subfolder + "/");
}

std::string Whereabouts::from_top(std::string_view typed) const {
  if (subfolder.empty()) return std::string(typed);
  return std::string(
      trim_right((std::filesystem::path(subfolder) / typed).lexically_normal().string(), "/"));
}

std::string Whereabouts::path_from_here(const Origin& origin) const {
  if (subfolder.empty() || origin.layer > 0) return origin.path;
  return std::filesystem::path(origin.path).lexically_relative(subfolder);
}

FilePtr Whereabouts::from_here(const FilePtr& file) const {
  if (!file || subfolder.empty() || file->layer() > 0 || !covers(file->origin())) return file;
  Origin origin = file->origin();
  origin.path = path_from_here(origin);
  return std::make_shared<const File>(std::move(origin), file->format(), file->bytes());
}

Whereabouts find_whereabouts(Disk& disk, const std::string& current_folder) {
  const Result<std::string> current = disk.resolve(current_folder);
  if (!current) return {};
  Whereabouts here{"", *current, ""};
  while (!has_file_of_a_top(disk, here.top_in_full)) {
    const std::string name(file_name_of(here.top_in_full));
    const std::string parent(folder_of(here.top_in_full));
    if (parent.size() <= 1 || Layer().skips(name) ||
        what_is_at(disk, join_path(here.top_in_full, ".git")) != Disk::Is::missing)
      return {};
    here = {join_path(here.top, ".."), parent,
            here.subfolder.empty() ? name : join_path(name, here.subfolder)};
  }
  if (here.subfolder.empty() || !holds_mostly_content(disk, here.top_in_full)) return {};
  return here;
}

bool is_overridden_from_outside(Disk& disk, const Whereabouts& here) {
  const Result<SnapshotPtr> tree = load_snapshot(disk, {{here.top}});
  if (!tree) return false;
  const auto is_here = [&](Record record) { return here.covers(record.file->origin()); };
  for (const Kind kind : {Kind::archetype, Kind::list, Kind::animation}) {
    for (const std::string_view name : (*tree)->redefined_names(kind)) {
      const std::vector<Record> records = (*tree)->definitions(kind, name);
      if (!is_here(records.front()) && std::ranges::any_of(records, is_here)) return true;
    }
  }
  return false;
}

}  // namespace arcsmith
