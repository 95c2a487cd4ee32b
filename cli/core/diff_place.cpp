#include "cli/core/diff_place.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>

#include "base/text.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "workspace/own_files.hpp"

namespace arcsmith {
namespace {

std::string path_below(std::string_view path, std::string_view outer) {
  return std::string(trim_left(path.substr(outer.size()), "/"));
}

std::optional<std::string> path_in_repository(Disk& disk, std::string_view folder) {
  for (std::string_view top = folder; top.size() > 1; top = folder_of(top)) {
    if (exists_on_disk(disk, join_path(top, ".git"))) return path_below(folder, top);
  }
  return std::nullopt;
}

// Null if the diff changes a text outside the subfolder, which does the same.
FilePtr anchor_outside(const Snapshot& tree, const FileDeltas& files, const Whereabouts& here) {
  const auto is_text_outside = [&](const FilePtr& file) {
    return file && file->format() != Format::image && file->origin().archive == 0 &&
           !here.covers(file->origin()) && std::ranges::count(file->bytes(), '\n') > 1;
  };
  if (std::ranges::any_of(files, is_text_outside, &FileDelta::before)) return nullptr;
  const auto found = std::ranges::find_if(tree.files(), is_text_outside);
  return found == tree.files().end() ? nullptr : *found;
}

}  // namespace

DiffPlace place_of_diff(Disk& disk, const Snapshot& tree, const FileDeltas& files,
                        const Whereabouts& here) {
  std::map<int, std::string> roots;
  for (const FileDelta& file : files) roots.try_emplace(file.origin().layer);
  for (auto& [layer, root] : roots) {
    const Result<std::string> real = disk.resolve(tree.layers()[layer].root);
    if (!real) return {};
    root = *real;
  }
  if (roots.empty()) return {};
  DiffPlace place;
  std::string start = roots.begin()->second;
  const int first = roots.begin()->first;
  if (roots.size() > 1) {
    for (const auto& [layer, root] : roots) {
      while (!lies_within(root, start)) start = std::string(folder_of(start));
    }
    for (const auto& [layer, root] : roots)
      place.paths.layer_folders[layer] = path_below(root, start);
    const Result<std::string> current = disk.resolve(".");
    place.start =
        current ? std::filesystem::path(start).lexically_relative(*current).string() : start;
  } else if (first == 0 && std::ranges::all_of(files, [&](const FileDelta& file) {
               return here.covers(file.origin());
             })) {
    place.paths.subfolder = here.subfolder;
    if (!here.subfolder.empty()) start = join_path(start, here.subfolder);
  } else {
    place.start = tree.layers()[first].root;
  }
  const std::optional<std::string> in_repository = path_in_repository(disk, start);
  place.paths.start_in_repository = in_repository.value_or("");
  if (in_repository && roots.size() == 1 && first == 0 && !place.start.empty())
    place.paths.anchor = anchor_outside(tree, files, here);
  return place;
}

}  // namespace arcsmith
