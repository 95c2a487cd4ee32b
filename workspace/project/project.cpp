#include "workspace/project/project.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "base/text.hpp"
#include "workspace/content_top.hpp"
#include "workspace/own_files.hpp"

namespace arcsmith {

namespace {

std::string resolved_if_there(Disk& disk, const std::string& path) {
  const Result<std::string> real = disk.resolve(path);
  return real ? *real : path;
}

// The folder and those above it, up to the top of its git repository.
std::vector<std::string> folders_upward(Disk& disk, const std::string& folder) {
  std::vector<std::string> folders;
  const Result<std::string> real = disk.resolve(folder);
  for (std::string_view at = real ? std::string_view(*real) : ""; at.size() > 1;
       at = folder_of(at)) {
    folders.emplace_back(at);
    if (exists_on_disk(disk, join_path(at, ".git"))) break;
  }
  return folders;
}

bool is_in_folder(std::string_view path, const std::string& folder) {
  return folder.empty() || path == folder || path.starts_with(folder + "/");
}

std::vector<std::string> maps_of_project(Disk& disk, const Project& project) {
  return project.maps ? *project.maps : maps_that_go_with(disk, project.archetypes.back());
}

bool is_in_project(Disk& disk, const Project& project, const std::string& folder) {
  const auto holds_it = [&](const std::string& each) { return is_in_folder(folder, each); };
  return std::ranges::any_of(project.archetypes, holds_it) ||
         std::ranges::any_of(maps_of_project(disk, project), holds_it);
}

void ignore_in_layer(Disk& disk, const Project& project, Layer& layer) {
  const std::string root = resolved_if_there(disk, layer.root);
  if (!is_in_project(disk, project, root)) return;
  layer.ignored_rules.insert(layer.ignored_rules.end(), project.ignored_rules.begin(),
                             project.ignored_rules.end());
  for (const std::string& path : project.ignored_paths) {
    if (is_in_folder(path, root))
      layer.ignored_paths.push_back(path.substr(std::min(root.size() + 1, path.size())));
  }
}

}  // namespace

Result<std::optional<Project>> find_project(Disk& disk, const std::string& folder) {
  for (const std::string& each : folders_upward(disk, folder)) {
    const std::string file = join_path(each, kProjectFileName);
    if (what_is_at(disk, file) != Disk::Is::file) continue;
    const Result<std::string> bytes = disk.read(file);
    if (!bytes) return Error{fmt::format("{} cannot be read: {}", file, bytes.error().message)};
    Result<Project> project = parse_project(*bytes, file);
    if (!project) return project.error();
    const auto resolve_all = [&](std::vector<std::string>& paths) {
      // Of a folder that is named twice, the later place counts.
      for (const std::string& written : std::exchange(paths, {})) {
        const std::string path = resolved_if_there(disk, written);
        std::erase(paths, path);
        paths.push_back(path);
      }
    };
    resolve_all(project->archetypes);
    resolve_all(project->ignored_paths);
    if (std::optional<std::vector<std::string>>& maps = project->maps) resolve_all(*maps);
    return std::optional(std::move(*project));
  }
  return std::optional<Project>();
}

Result<std::optional<Project>> project_around(Disk& disk, const std::string& folder) {
  Result<std::optional<Project>> found = find_project(disk, folder);
  if (!found) return found;
  const std::string real = resolved_if_there(disk, folder);
  if (const std::optional<Project>& project = *found) {
    const bool is_own = folder_of(project->file) == real || is_in_project(disk, *project, real);
    if (is_own || !holds_mostly_content(disk, real)) return found;
  }
  for (const std::string& each : folders_upward(disk, real)) {
    const std::string arch = join_path(folder_of(each), "arch");
    if (file_name_of(each) == "maps" && what_is_at(disk, arch) == Disk::Is::folder &&
        holds_some_map(disk, each))
      return std::optional(Project{"", {resolved_if_there(disk, arch)}, {{each}}});
  }
  return std::optional<Project>();
}

std::vector<std::string> maps_that_go_with(Disk& disk, const std::string& archetypes) {
  const std::string root = resolved_if_there(disk, archetypes);
  if (const auto found = find_project(disk, root)) {
    const std::optional<Project>& project = *found;
    if (project && project->maps && std::ranges::count(project->archetypes, root) > 0)
      return *project->maps;
  }
  for (const std::string_view parent : {std::string_view(root), folder_of(root)}) {
    const std::string maps = resolved_if_there(disk, join_path(parent, "maps"));
    if (maps != root && holds_some_map(disk, maps)) return {maps};
  }
  return {};
}

std::vector<std::string> maps_near(Disk& disk, const std::string& folder) {
  const std::string real = resolved_if_there(disk, folder);
  if (std::vector<std::string> own = maps_that_go_with(disk, real); !own.empty()) return own;
  const Result<std::optional<Project>> found = project_around(disk, real);
  const Project project = found ? found->value_or(Project()) : Project();
  if (!project.archetypes.empty() && is_in_project(disk, project, real))
    return maps_of_project(disk, project);
  if (holds_some_map(disk, real)) return {real};
  return maps_that_go_with(disk, top_above(disk, real).value_or(real));
}

bool holds_some_map(Disk& disk, const std::string& folder) {
  constexpr int kMostLooks = 1000;
  int looks = 0;
  for (std::deque<std::string> waiting{folder}; !waiting.empty(); waiting.pop_front()) {
    auto entries = disk.list(waiting.front());
    if (!entries) continue;
    std::ranges::sort(*entries, {}, &Disk::Entry::name);
    for (const Disk::Entry& entry : *entries) {
      if (entry.name.starts_with('.') || format_of(entry.name)) continue;
      if (++looks > kMostLooks) return false;
      const std::string path = join_path(waiting.front(), entry.name);
      if (entry.is == Disk::Is::folder) waiting.push_back(path);
      if (entry.is != Disk::Is::file) continue;
      const Result<std::string> start = disk.read_start(path, 4096);
      if (start && looks_like_map(*start).value_or(false)) return true;
    }
  }
  return false;
}

Result<std::vector<Project>> apply_ignores(Disk& disk, std::vector<Layer>& layers,
                                           const std::vector<std::string>& also_of) {
  std::vector<std::string> folders = also_of;
  for (const Layer& layer : layers) folders.push_back(layer.root);
  std::vector<Project> projects;
  for (const std::string& folder : folders) {
    const Result<std::optional<Project>> found = find_project(disk, folder);
    if (!found) return found.error();
    const std::optional<Project>& project = *found;
    if (!project || std::ranges::count(projects, project->file, &Project::file) > 0) continue;
    projects.push_back(*project);
    for (Layer& layer : layers) ignore_in_layer(disk, *project, layer);
  }
  return projects;
}

bool is_ignored(const Layer& layer, const Diagnostic& finding) {
  return std::ranges::count(layer.ignored_rules, finding.rule) > 0 ||
         std::ranges::any_of(layer.ignored_paths, [&](const std::string& path) {
           return is_in_folder(finding.origin.path, path);
         });
}

}  // namespace arcsmith
