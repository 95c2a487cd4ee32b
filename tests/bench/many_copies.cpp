#include "tests/bench/many_copies.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "base/text.hpp"
#include "platform/system_disk.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/temporary_folder.hpp"
#include "workspace/load.hpp"
#include "world/names/references.hpp"

namespace arcsmith {
namespace {

// Where a name starts that the tree defines.
std::set<uint32_t> starts_of_names(const Snapshot& tree, const File& file) {
  std::set<uint32_t> starts;
  for (const Definition& each : file.definitions()) {
    if (each.kind < Kind::material)
      starts.insert(span_of_name(each.kind, {&file, each.record}).begin);
  }
  for (const Reference& each : references_in(tree, file)) {
    if (each.match == Reference::Match::shown || each.kind > Kind::material) continue;
    if (each.kind == Kind::face || tree.find(each.kind, each.name)) starts.insert(each.span.begin);
  }
  return starts;
}

std::string with_prefix_at(const File& file, const std::set<uint32_t>& starts,
                           const std::string& prefix) {
  Splices splices;
  for (const uint32_t start : starts) splices.push_back({{start, start}, prefix});
  return *apply_splices(file.bytes(), std::move(splices));
}

std::string path_in_copy(const File& file, int copy, const std::string& prefix) {
  const bool is_named_for_a_face =
      file.format() == Format::image || file.path().ends_with(".LICENSE");
  return join_path(join_path(fmt::format("c{}", copy), folder_of(file.path())),
                   (is_named_for_a_face ? prefix : "") + std::string(file_name_of(file.path())));
}

void write_copies(Disk& disk, const Snapshot& tree, int count, Joined joined,
                  const TemporaryFolder& to) {
  const std::map<Format, std::string> joined_names = {
      {Format::archetypes, "all.arc"}, {Format::faces, "all.face"}, {Format::treasures, "all.trs"}};
  std::map<std::string, std::string> joined_files;
  for (const FilePtr& file : tree.files()) {
    const bool is_image = file->format() == Format::image;

    const std::string image = is_image ? *read_image(disk, tree, *file) : "";
    const std::set<uint32_t> starts =
        is_image ? std::set<uint32_t>() : starts_of_names(tree, *file);
    for (int copy = 0; copy < count; ++copy) {
      const std::string prefix = copy == 0 ? "" : fmt::format("c{}_", copy);
      const std::string bytes = is_image ? image : with_prefix_at(*file, starts, prefix);
      if (joined == Joined::yes && joined_names.contains(file->format())) {
        joined_files[joined_names.at(file->format())] +=
            bytes + (bytes.ends_with('\n') ? "" : "\n");
        continue;
      }
      to.write(path_in_copy(*file, copy, prefix), bytes);
    }
  }
  for (const auto& [name, bytes] : joined_files) to.write(name, bytes);
}

}  // namespace

Result<std::string> copies_of_stock_tree(int count, Joined joined) {
  static std::map<std::pair<int, Joined>, TemporaryFolder> written;
  if (!written.contains({count, joined})) {
    const auto disk = make_system_disk();
    const Result<SnapshotPtr> tree = load_snapshot(*disk, {{real_content("arch-2026")}});
    if (!tree) return tree.error();
    write_copies(*disk, **tree, count, joined, written[{count, joined}]);
  }
  return written.at({count, joined}).path();
}

}  // namespace arcsmith
