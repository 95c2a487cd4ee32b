#include "cli/core/whereabouts.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "workspace/content_top.hpp"

namespace arcsmith {

bool Whereabouts::covers(const Origin& origin) const {
  return subfolder.empty() || origin.layer > 0 || origin.path.starts_with(subfolder + "/");
}

std::string Whereabouts::from_top(std::string_view typed) const {
  if (subfolder.empty()) return std::string(typed);
  return std::string(
      trim_right((std::filesystem::path(subfolder) / typed).lexically_normal().string(), "/"));
}

std::string Whereabouts::path_from_here(const Origin& origin) const {
  return origin.layer > 0 ? origin.path : layer().relative_path(origin.path);
}

Whereabouts find_whereabouts(Disk& disk, const std::string& current_folder) {
  const Result<std::string> current = disk.resolve(current_folder);
  const std::optional<std::string> top = current ? top_above(disk, *current) : std::nullopt;
  if (!top) return {};
  Whereabouts here{"..", *top, current->substr(top->size() + 1)};
  for (const char c : here.subfolder) {
    if (c == '/') here.top += "/..";
  }
  return here;
}

bool is_overridden_from_outside(const Snapshot& content, const Whereabouts& here) {
  const auto is_here = [&](Record record) { return here.covers(record.file->origin()); };
  for (const Kind kind : {Kind::archetype, Kind::list, Kind::animation}) {
    for (const std::string_view name : content.redefined_names(kind)) {
      const std::vector<Record> records = content.definitions(kind, name);
      if (!is_here(records.front()) && std::ranges::any_of(records, is_here)) return true;
    }
  }
  return false;
}

}  // namespace arcsmith
