#include "cli/git/git_revision.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "base/result.hpp"
#include "base/text.hpp"
#include "platform/process.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

using RevisionFiles = std::map<std::string, std::string, std::less<>>;  // Their bytes, by path.

struct RevisionQuestion {
  std::string revision;
  bool only_text = false;
  const std::set<std::string, std::less<>>* only_these = nullptr;  // Paths.
};

Result<std::string> git_in(const std::string& folder, std::vector<std::string> words,
                           std::string_view input = "") {
  words.insert(words.begin(), {"git", "-C", folder});
  return run_program(std::move(words), input);
}

// The tree that a revision names in the repository around `folder`. It fails on a folder that git
// ignores, as no revision says what was in it.
Result<std::string> tree_of_revision(const std::string& folder, const std::string& revision) {
  // In two steps, as a suffix would become part of a revision such as ":/start".
  const auto object = git_in(folder, {"rev-parse", "--verify", "--end-of-options", revision});
  if (!object) return object.error();
  const auto tree =
      git_in(folder, {"rev-parse", "--verify", fmt::format("{}^{{tree}}", trim(*object))});
  if (!tree) return tree.error();
  const auto prefix = git_in(folder, {"rev-parse", "--show-prefix"});
  if (prefix && !trim(*prefix).empty() && git_in(folder, {"check-ignore", "-q", "."}))
    return Error{"git ignores it"};
  return std::string(trim(*tree));
}

// Of `git cat-file --batch`.
struct GitAnswer {
  std::string_view id;
  std::string_view type;  // "blob", "tree", or "symlink" for a link that leaves the repository.
  std::string_view bytes;
};

// Takes one off the front: "ID TYPE SIZE" or "TYPE SIZE", the bytes and a line break.
GitAnswer take_answer(std::string_view& output) {
  const std::string_view header = output.substr(0, output.find('\n'));
  output.remove_prefix(std::min(header.size() + 1, output.size()));
  const std::vector<std::string_view> words = words_of(header);
  const std::optional<int64_t> size = words.size() < 2 ? std::nullopt : parse_integer(words.back());
  if (!size) return {};
  const std::string_view bytes = output.substr(0, *size);
  output.remove_prefix(std::min(bytes.size() + 1, output.size()));
  return {words.front(), words[words.size() - 2], bytes};
}

// Adds what a folder held in a tree. Submodules are read at the commits that the tree records. A
// link out of the repository leads to the same revision of another, or else to the disk.
class RevisionReader {
 public:
  // `path` lies in `folder`, and is read under the same path in `root`.
  struct Part {
    std::string folder;
    std::string tree;
    std::string root;
    std::string path;
  };

  RevisionReader(Disk& disk, const RevisionQuestion& question, RevisionFiles& files)
      : disk_(disk), question_(question), files_(files) {}

  // `linked` is the tree that a link at the part's path leads to.
  Result<> read(const Part& part, const std::string& linked = "") {
    const auto listing = git_in(
        part.folder, linked.empty()
                         ? std::vector<std::string>{"ls-tree", "-r", "-z", part.tree}
                         : std::vector<std::string>{"ls-tree", "-r", "-z", "--full-tree", linked});
    if (!listing) return listing.error();
    std::vector<std::string> paths;
    // Each is "MODE TYPE ID", a tab and the path.
    for (const std::string_view line : split(*listing, '\0')) {
      const size_t tab = line.find('\t');
      if (tab == std::string_view::npos || line.find('\n') != std::string_view::npos) continue;
      const std::vector<std::string_view> words = words_of(line.substr(0, tab));
      std::string path =
          (part.path.empty() ? "" : part.path + "/") + std::string(line.substr(tab + 1));
      if (words.at(1) == "commit") {
        if (Result<> done = read_submodule(part, path, std::string(words.at(2))); !done)
          return done;
      } else if (words.front() == "120000" || is_wanted(path)) {
        paths.push_back(std::move(path));
      }
    }
    return read_paths(part, paths);
  }

 private:
  bool is_wanted(std::string_view path) const {
    if (question_.only_these != nullptr) return question_.only_these->contains(path);
    return !question_.only_text || path.ends_with(".tar") ||
           format_of(path).value_or(Format::image) != Format::image;
  }

  Result<> read_paths(const Part& part, const std::vector<std::string>& paths) {
    std::string questions;
    for (const std::string& path : paths) questions += fmt::format("{}:./{}\n", part.tree, path);
    const auto answers =
        git_in(part.folder, {"cat-file", "--batch", "--follow-symlinks"}, questions);
    if (!answers) return answers.error();
    std::string_view rest = *answers;
    for (const std::string& path : paths) {
      const GitAnswer answer = take_answer(rest);
      Result<> done;
      if (answer.type == "blob") {
        files_.emplace(join_path(part.root, path), answer.bytes);
      } else if (answer.type == "symlink") {
        done = read_outside(join_path(part.folder, path), join_path(part.root, path));
      } else if (answer.type == "tree" && is_new_target(answer.id)) {
        done = read({part.folder, part.tree, part.root, path}, std::string(answer.id));
      }
      if (!done) return done;
    }
    return {};
  }

  Result<> read_submodule(const Part& part, const std::string& path, const std::string& commit) {
    const std::string folder = join_path(part.folder, path);
    const Result<Disk::Status> marker = disk_.stat(join_path(folder, ".git"));
    if (!marker || marker->is == Disk::Is::missing) return {};  // It is not checked out.
    const Result<> done = read({folder, commit, join_path(part.root, path)});
    if (done) return {};
    return Error{fmt::format("the submodule '{}' lacks the commit {}; fetch it", folder, commit)};
  }

  Result<> read_outside(const std::string& path, const std::string& shown) {
    const Result<Disk::Status> status = disk_.stat(path);
    const Result<std::string> real = disk_.resolve(path);
    if (!status || !real) return {};
    if (status->is == Disk::Is::file) {
      const Result<std::string> bytes = is_wanted(shown) ? read_linked_file(*real) : Error{};
      if (bytes) files_.emplace(shown, *bytes);
    }
    if (status->is != Disk::Is::folder || !is_new_target(*real)) return {};
    if (const auto tree = tree_of_revision(*real, question_.revision))
      return read({*real, *tree, shown});
    return read_from_disk(*real, shown);
  }

  Result<std::string> read_linked_file(const std::string& path) {
    const std::string name(file_name_of(path));
    const std::string folder = path.substr(0, path.size() - name.size());
    const Result<std::string> tree = tree_of_revision(folder, question_.revision);
    return tree ? git_in(folder, {"cat-file", "blob", *tree + ":./" + name}) : disk_.read(path);
  }

  Result<> read_from_disk(const std::string& folder, const std::string& shown) {
    const auto entries = disk_.list(folder);
    if (!entries) return {};
    for (const Disk::Entry& entry : *entries) {
      if (entry.name.starts_with('.')) continue;
      const std::string path = join_path(folder, entry.name);
      const std::string inner = join_path(shown, entry.name);
      if (entry.is != Disk::Is::file) {
        if (Result<> done = read_outside(path, inner); !done) return done;
      } else if (const auto bytes = is_wanted(inner) ? disk_.read(path) : Error{}) {
        files_.emplace(inner, *bytes);
      }
    }
    return {};
  }

  // Links can lead back to where they lie.
  bool is_new_target(std::string_view target) { return followed_.emplace(target).second; }

  Disk& disk_;
  const RevisionQuestion& question_;
  RevisionFiles& files_;
  std::set<std::string, std::less<>> followed_;
};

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
  const Result<std::string> answer = git_in(folder, {"rev-parse", question});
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
  const Result<std::string> commit =
      git_in(outer, {"rev-parse", "--verify", *tree + ":" + top.substr(outer.size() + 1)});
  return commit ? tree_of_revision(folder, std::string(trim(*commit))) : own;
}

// A member of an archive counts if the archive's path is among them.
bool is_among_paths(const std::set<std::string, std::less<>>& paths, const File& file) {
  const uint32_t archive = file.origin().archive;
  return paths.contains(archive == 0 ? file.path() : file.path().substr(0, archive));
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
    if (const Result<> read = RevisionReader(disk, question, files).read({layer.root, *tree, root});
        !read)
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

Result<std::vector<FilePtr>> maps_at_revision(Disk& disk, Layer layer, int number,
                                              const std::vector<FilePtr>& now,
                                              const std::string& revision) {
  const Result<std::string> tree = tree_of_revision(layer.root, revision);
  const Result<std::string> edited =
      tree ? git_in(layer.root,
                    {"diff", "--name-only", "-z", "--no-renames", "--relative", *tree, "--"})
           : tree;
  const Result<std::string> added =
      edited ? git_in(layer.root, {"ls-files", "-z", "--others", "--exclude-standard"}) : edited;
  if (!added) {
    return Error{fmt::format("'{}' is not a git revision of '{}' ({})", revision, layer.root,
                             added.error().message)};
  }
  std::set<std::string, std::less<>> differing;
  for (const std::string* paths : {&*edited, &*added}) {
    for (const std::string_view path : split(*paths, '\0')) differing.emplace(path);
  }
  const std::string root = revision + ":maps";
  const RevisionQuestion question{.revision = revision, .only_these = &differing};
  RevisionFiles bytes;
  if (const Result<> read = RevisionReader(disk, question, bytes).read({layer.root, *tree, root});
      !read)
    return read.error();
  RevisionDisk then(disk, root, std::move(bytes));
  layer.root = root;
  // The files need only their layer's number, and no other folder lies inside this one.
  std::vector<Layer> layers(number + 1, layer);
  Result<LoadedFiles> loaded = load_layer(then, layers, number);
  if (!loaded) return loaded.error();
  std::vector<FilePtr> files = std::move(loaded->files);
  std::erase_if(files, [&](const FilePtr& each) { return !is_among_paths(differing, *each); });
  std::ranges::copy_if(now, std::back_inserter(files),
                       [&](const FilePtr& each) { return !is_among_paths(differing, *each); });
  std::ranges::sort(files, loads_before, &File::origin);
  return files;
}

}  // namespace arcsmith
