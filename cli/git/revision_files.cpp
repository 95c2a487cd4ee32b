#include "cli/git/revision_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "platform/process.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

Result<std::string> git_in(const std::string& folder, std::vector<std::string> words,
                           std::string_view input = "") {
  words.insert(words.begin(), {"git", "-C", folder});
  return run_program(std::move(words), input);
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

}  // namespace

Result<std::string> tree_of_revision(const std::string& folder, const std::string& revision) {
  // In two steps, as a suffix would become part of a revision such as ":/start".
  const auto object = git_in(folder, {"rev-parse", "--verify", "--end-of-options", revision});
  if (!object) return object;
  const auto tree =
      git_in(folder, {"rev-parse", "--verify", fmt::format("{}^{{tree}}", trim(*object))});
  if (!tree) return tree;
  const auto prefix = git_in(folder, {"rev-parse", "--show-prefix"});
  if (prefix && !trim(*prefix).empty() && git_in(folder, {"check-ignore", "-q", "."}))
    return Error{"git ignores it"};
  return std::string(trim(*tree));
}

Result<> read_revision(Disk& disk, const RevisionQuestion& question, const std::string& folder,
                       const std::string& tree, const std::string& root, RevisionFiles& files) {
  return RevisionReader(disk, question, files).read({folder, tree, root});
}

}  // namespace arcsmith
