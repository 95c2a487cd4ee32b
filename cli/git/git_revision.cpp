#include "cli/git/git_revision.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/git/revision_files.hpp"
#include "platform/process.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

// Shows files in memory as one more folder, beside those of another disk. It cannot be written.
class RevisionDisk final : public Disk {
 public:
  RevisionDisk(Disk& others, std::string root, RevisionFiles files)
      : others_(others), root_(std::move(root)), files_(std::move(files)) {}

  Result<std::vector<Entry>> list(const std::string& folder) override {
    if (!holds(folder)) return others_.list(folder);
    const std::string prefix = folder.ends_with('/') ? folder : folder + "/";
    std::vector<Entry> entries;
    for (auto file = files_.lower_bound(prefix);
         file != files_.end() && file->first.starts_with(prefix); ++file) {
      const size_t slash = file->first.find('/', prefix.size());
      const std::string name = file->first.substr(prefix.size(), slash - prefix.size());
      if (entries.empty() || entries.back().name != name)
        entries.push_back({name, slash == std::string::npos ? Is::file : Is::folder});
    }
    return entries;
  }
  Result<Status> stat(const std::string& path) override {
    return holds(path) ? Status{files_.contains(path) ? Is::file : Is::missing}
                       : others_.stat(path);
  }
  Result<std::string> resolve(const std::string& path) override {
    return holds(path) ? path : others_.resolve(path);
  }
  Result<std::string> read(const std::string& path) override {
    return files_.contains(path) ? files_.at(path) : others_.read(path);
  }
  Result<std::string> read_start(const std::string& path, size_t count) override {
    return files_.contains(path) ? files_.at(path).substr(0, count)
                                 : others_.read_start(path, count);
  }
  Result<> create(const std::string&, std::string_view, std::optional<uint32_t>) override {
    return refusal();
  }
  Result<> make_folders(const std::string&) override { return refusal(); }
  Result<> sync_folder(const std::string&) override { return refusal(); }
  Result<> rename(const std::string&, const std::string&) override { return refusal(); }
  Result<> remove(const std::string&) override { return refusal(); }

 private:
  static Error refusal() { return {"a revision cannot be changed"}; }
  bool holds(const std::string& path) const {
    return path == root_ || path.starts_with(root_ + "/");
  }

  Disk& others_;
  std::string root_;
  RevisionFiles files_;
};

std::string git_says(const std::string& folder, const std::string& question) {
  const Result<std::string> answer = run_program({"git", "-C", folder, "rev-parse", question});
  return answer ? std::string(trim_right(*answer, "\n")) : "";
}

// A submodule's revisions are those of the repository around it if another layer lies there, or if
// it has no such revision itself.
Result<std::string> tree_of_layer(const std::string& folder, const std::vector<Layer>& layers,
                                  const std::string& revision) {
  Result<std::string> own = tree_of_revision(folder, revision);
  const std::string outer = git_says(folder, "--show-superproject-working-tree");
  const auto lies_in_outer = [&](const Layer& layer) {
    return git_says(layer.root, "--show-toplevel") == outer;
  };
  if (outer.empty() || (own && std::ranges::none_of(layers, lies_in_outer))) return own;
  const Result<std::string> tree = tree_of_revision(outer, revision);
  const std::string top = git_says(folder, "--show-toplevel");
  if (!tree || !top.starts_with(outer + "/")) return own;
  const Result<std::string> commit = run_program(
      {"git", "-C", outer, "rev-parse", "--verify", *tree + ":" + top.substr(outer.size() + 1)});
  return commit ? tree_of_revision(folder, std::string(trim(*commit))) : own;
}

}  // namespace

Result<ContentAtRevision> load_revision(Disk& disk, std::vector<Layer> layers,
                                        const std::string& revision, RevisionImages images) {
  const std::vector<Layer> on_disk = layers;
  std::vector<std::string> notes;
  std::string refusal;
  std::vector<std::unique_ptr<RevisionDisk>> disks;
  Disk* all = &disk;
  for (Layer& layer : layers) {
    const Result<std::string> tree = tree_of_layer(layer.root, on_disk, revision);
    if (!tree) {
      refusal = fmt::format("'{}' is not a git revision of '{}' ({})", revision, layer.root,
                            tree.error().message);
      notes.push_back(refusal + "; that folder counts as unchanged.");
      continue;
    }
    const std::string root = fmt::format("{}:{}", revision, disks.size());
    const RevisionQuestion question{revision,
                                    images == RevisionImages::left_out && !layer.holds_maps};
    RevisionFiles files;
    if (const Result<> read = read_revision(disk, question, layer.root, *tree, root, files); !read)
      return Error{
          fmt::format("cannot read '{}' at '{}': {}", layer.root, revision, read.error().message)};
    all = disks.emplace_back(std::make_unique<RevisionDisk>(*all, root, std::move(files))).get();
    layer.root = root;
  }
  if (disks.empty()) return Error{refusal};
  const Result<SnapshotPtr> tree = load_snapshot(*all, std::move(layers));
  if (!tree) return tree.error();
  return ContentAtRevision{
      *tree, images == RevisionImages::read ? ImageHeaders::read(*all, **tree) : ImageHeaders(),
      std::move(notes)};
}

}  // namespace arcsmith
