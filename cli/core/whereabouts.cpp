#include "cli/core/whereabouts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "platform/paths.hpp"
#include "workspace/content_top.hpp"
#include "workspace/own_files.hpp"
#include "workspace/project/project.hpp"

namespace arcsmith {

bool Whereabouts::covers(const Origin& origin) const {
  if (part) return origin.layer == part->layer && origin.path.starts_with(part->path + "/");
  return subfolder.empty() ||
         (origin.layer > 0 ? covers_all_maps : origin.path.starts_with(subfolder + "/"));
}

std::string Whereabouts::from_top(std::string_view typed) const {
  const std::string path = portable_path(typed);
  return subfolder.empty() ? path : std::string(trim_right(normal_path(subfolder, path), "/"));
}

std::string Whereabouts::path_from_here(const Origin& origin) const {
  return origin.layer > 0 ? origin.path : layer().relative_path(origin.path);
}

Result<Whereabouts> find_whereabouts(Disk& disk, const std::string& current_folder) {
  const Result<std::string> current = disk.resolve(current_folder);
  if (!current) return Whereabouts();
  const Result<std::optional<Project>> found = project_around(disk, *current);
  if (!found) return found.error();
  Project project = found->value_or(Project());
  if (project.archetypes.empty())
    project.archetypes = {top_above(disk, *current).value_or(*current)};
  std::vector<std::string> roots = project.archetypes;
  for (const std::string& maps :
       project.maps ? *project.maps : maps_that_go_with(disk, roots.back()))
    roots.push_back(maps);
  Whereabouts here{.top_in_full = roots.front()};
  size_t nearest = 0;
  for (int layer = 0; layer <= last_index(roots); ++layer) {
    const std::string& root = roots[layer];
    const std::string way = way_between(*current, root);
    if (!project.file.empty() && what_is_at(disk, root) != Disk::Is::folder)
      return Error{fmt::format("{} names the folder '{}', which is not there", project.file, root)};
    if (layer == 0) here.top = way;
    if (layer > 0)
      (layer < std::ssize(project.archetypes) ? here.upper_layers : here.maps).push_back(way);
    // One of them may lie in another.
    if (!(*current + "/").starts_with(root + "/") || root.size() < nearest) continue;
    nearest = root.size();
    here.part.reset();
    if (root != *current) here.part = Origin{layer, current->substr(root.size() + 1)};
  }
  if (here.part && here.part->layer == 0 && here.upper_layers.empty()) {
    here.subfolder = here.part->path;
    here.part.reset();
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
