#include "git_revision.hpp"

#include <fmt/core.h>

#include <map>

#include "load.hpp"
#include "run_program.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

using RevisionFiles = std::map<std::string, std::string, std::less<>>;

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

// Takes one answer of `git cat-file --batch` off the front: "ID TYPE SIZE", the bytes and a line
// break. Only a file's bytes are given.
std::optional<std::string_view> take_blob(std::string_view& output) {
  const std::string_view header = output.substr(0, output.find('\n'));
  output.remove_prefix(std::min(header.size() + 1, output.size()));
  const std::vector<std::string_view> words = words_of(header);
  const std::optional<int64_t> size = words.empty() ? std::nullopt : parse_integer(words.back());
  if (!size) return std::nullopt;
  const std::string_view bytes = output.substr(0, *size);
  output.remove_prefix(std::min(bytes.size() + 1, output.size()));
  return words.size() == 3 && words[1] == "blob" ? std::optional(bytes) : std::nullopt;
}

Result<RevisionFiles> read_revision(const std::string& folder, const std::string& revision,
                                    const std::string& root, bool only_text) {
  const auto found = run_program(
      {"git", "-C", folder, "rev-parse", "--verify", "--end-of-options", revision + "^{tree}"});
  if (!found) return found.error();
  const std::string tree(trim(*found));
  const auto names = run_program({"git", "-C", folder, "ls-tree", "-r", "-z", "--name-only", tree});
  if (!names) return names.error();
  std::vector<std::string_view> paths = split(*names, '\0');
  std::erase_if(paths, [&](std::string_view path) {
    const bool is_text = format_of(path).value_or(Format::image) != Format::image;
    return (only_text && !is_text && !path.ends_with(".tar")) || path.empty() ||
           path.find('\n') != std::string_view::npos;
  });
  std::string questions;
  for (const std::string_view path : paths) questions += fmt::format("{}:./{}\n", tree, path);
  const auto answers =
      run_program({"git", "-C", folder, "cat-file", "--batch", "--follow-symlinks"}, questions);
  if (!answers) return answers.error();
  RevisionFiles files;
  std::string_view rest = *answers;
  for (const std::string_view path : paths) {
    if (const auto bytes = take_blob(rest)) files.emplace(join_path(root, path), *bytes);
  }
  return files;
}

}  // namespace

Result<SnapshotPtr> load_revision(Disk& disk, std::vector<Layer> layers,
                                  const std::string& revision) {
  const std::string folder = layers.back().root;
  const std::string root = revision + ":";
  Result<RevisionFiles> files = read_revision(folder, revision, root, true);
  if (!files)
    return Error{fmt::format("'{}' is neither a folder nor a git revision of '{}' ({})", revision,
                             folder, files.error().message)};
  layers.back() = {.root = root, .read_only = true};
  RevisionDisk both(disk, root, std::move(*files));
  return load_snapshot(both, std::move(layers));
}

Result<ContentAtRevision> load_whole_revision(Disk& disk, std::vector<Layer> layers,
                                              const std::string& revision) {
  const auto repository_of = [](const Layer& layer) {
    const Result<std::string> top =
        run_program({"git", "-C", layer.root, "rev-parse", "--show-toplevel"});
    return top ? *top : "";
  };
  const std::string repository = repository_of(layers.back());
  std::vector<std::unique_ptr<RevisionDisk>> disks;
  Disk* all = &disk;
  for (Layer& layer : layers) {
    if (&layer != &layers.back() && (repository.empty() || repository_of(layer) != repository))
      continue;
    const std::string root = fmt::format("{}:{}", revision, disks.size());
    Result<RevisionFiles> files = read_revision(layer.root, revision, root, false);
    if (!files)
      return Error{fmt::format("'{}' is not a git revision of '{}' ({})", revision, layer.root,
                               files.error().message)};
    all = disks.emplace_back(std::make_unique<RevisionDisk>(*all, root, std::move(*files))).get();
    layer.root = root;
  }
  const Result<SnapshotPtr> tree = load_snapshot(*all, std::move(layers));
  if (!tree) return tree.error();
  return ContentAtRevision{*tree, ImageHeaders::read(*all, **tree)};
}

}  // namespace arcsmith
