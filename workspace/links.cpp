#include "workspace/links.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>

#include "base/text.hpp"

namespace arcsmith {
namespace {

// The path with `to` in place of `from`, if it is that or lies in that folder.
std::optional<std::string> redirected(const std::string& path, const std::string& from,
                                      const std::string& to) {
  if (path == from) return to;
  if (!path.starts_with(from + "/")) return std::nullopt;
  return join_path(to, path.substr(from.size() + 1));
}

// Nothing if no link is on the way to it.
std::optional<std::string> linked_path_of(const Snapshot& tree, const Origin& origin) {
  std::optional<std::string> real;
  for (const SymbolicLink& link : tree.layers()[origin.layer].links) {
    if (auto through = redirected(origin.path, link.path, link.target)) real = std::move(through);
  }
  return real;
}

std::string real_path_of(const Snapshot& tree, const Origin& origin) {
  return linked_path_of(tree, origin)
      .value_or(join_path(tree.layers()[origin.layer].real_root, origin.path));
}

// What deleting the file removes: a link itself, and not what it leads to.
std::string entry_of(const Snapshot& tree, const File& file) {
  return join_path(real_path_of(tree, {file.layer(), std::string(folder_of(file.path()))}),
                   file_name_of(file.path()));
}

}  // namespace

bool is_symbolic_link(const Snapshot& tree, const File& file) {
  return std::ranges::count(tree.layers()[file.layer()].links, file.path(), &SymbolicLink::path) >
         0;
}

std::vector<FilePtr> twins_of(const Snapshot& tree, const File& file) {
  const std::string real = real_path_of(tree, file.origin());
  const bool is_linked = linked_path_of(tree, file.origin()).has_value();
  std::vector<FilePtr> twins;
  for (int layer = 0; layer <= last_index(tree.layers()); ++layer) {
    const auto look_through = [&](const SymbolicLink& link) {
      const std::optional<std::string> path = redirected(real, link.target, link.path);
      const FilePtr twin = path ? tree.file({layer, *path}) : nullptr;
      if (twin && twin->origin() != file.origin()) twins.push_back(twin);
    };
    if (is_linked) look_through({"", tree.layers()[layer].real_root});
    std::ranges::for_each(tree.layers()[layer].links, look_through);
  }
  return twins;
}

Result<> check_links_hold(const Snapshot& tree, const std::vector<FilePtr>& removed) {
  for (const FilePtr& file : removed) {
    for (const FilePtr& twin : twins_of(tree, *file)) {
      const bool is_same_entry = entry_of(tree, *twin) == entry_of(tree, *file);
      if ((is_symbolic_link(tree, *file) && !is_same_entry) ||
          std::ranges::count(removed, twin->origin(), &File::origin) > 0)
        continue;
      const std::string own = tree.shown_path(file->origin());
      const std::string other = tree.shown_path(twin->origin());
      const std::string cause =
          !is_same_entry
              ? fmt::format("{} is a symbolic link to {}, and would lead nowhere", other, own)
              : fmt::format(
                    "{} is the same file as {}, through a symbolic link to a folder, and would be "
                    "gone too",
                    other, own);
      return Error{cause + "; first remove the link, or put a copy in its place"};
    }
  }
  return {};
}

}  // namespace arcsmith
