#include "git_revision.hpp"

#include <fmt/core.h>

#include <map>

#include "archive.hpp"
#include "run_program.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

Result<std::string> run_git(const std::string& folder, std::vector<std::string> words) {
  words.insert(words.begin(), {"git", "-C", folder});
  // A hook has these set for its own folder, and they would mislead git in any other.
  return run_program(std::move(words),
                     {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"});
}

Result<std::string> ask_git(const std::string& folder, std::vector<std::string> question) {
  question.insert(question.begin(), "rev-parse");
  const Result<std::string> answer = run_git(folder, std::move(question));
  if (!answer) return answer.error();
  return std::string(trim_right(*answer, "\n"));
}

class RevisionDisk final : public Disk {
 public:
  explicit RevisionDisk(Disk& now) : now_(now) {}

  void add_folder(const std::string& root, const Archive& archive) {
    folders_.try_emplace(without_last_slash(root));
    for (const Archive::Member& member : archive.members) {
      std::string folder = without_last_slash(root);
      const std::vector<std::string_view> pieces = split(member.path, '/');
      for (const std::string_view& piece : pieces) {
        folders_[folder][std::string(piece)] = &piece == &pieces.back() ? Is::file : Is::folder;
        folder = join_path(folder, piece);
      }
      files_[folder] = member.bytes;
    }
  }

  Result<std::vector<Entry>> list(const std::string& folder) override {
    const auto found = folders_.find(without_last_slash(folder));
    if (found == folders_.end()) return now_.list(folder);
    std::vector<Entry> entries;
    for (const auto& [name, is] : found->second) entries.push_back({name, is});
    return entries;
  }
  Result<Status> stat(const std::string& path) override {
    if (folders_.contains(without_last_slash(path))) return Status{Is::folder};
    if (!is_in_revision(path)) return now_.stat(path);
    return Status{files_.contains(path) ? Is::file : Is::missing};
  }
  Result<std::string> resolve(const std::string& path) override { return now_.resolve(path); }
  Result<std::string> read(const std::string& path) override {
    return is_in_revision(path) ? read_start(path, kMaxFileBytes) : now_.read(path);
  }
  Result<std::string> read_start(const std::string& path, size_t count) override {
    if (!is_in_revision(path)) return now_.read_start(path, count);
    const auto found = files_.find(path);
    if (found == files_.end()) return Error{"The revision has no such file"};
    return found->second.substr(0, count);
  }

  Result<> create(const std::string&, std::string_view, std::optional<uint32_t>) override {
    return refusal();
  }
  Result<> make_folders(const std::string&) override { return refusal(); }
  Result<> sync_folder(const std::string&) override { return refusal(); }
  Result<> rename(const std::string&, const std::string&) override { return refusal(); }
  Result<> remove(const std::string&) override { return refusal(); }

 private:
  static Error refusal() { return {"A git revision cannot be changed"}; }
  static std::string without_last_slash(std::string_view path) {
    return std::string(
        path.substr(0, path.size() - (path.size() > 1 && path.ends_with('/') ? 1 : 0)));
  }
  bool is_in_revision(const std::string& path) const {
    return folders_.contains(std::string(folder_of(path)));
  }

  Disk& now_;
  std::map<std::string, std::map<std::string, Is>> folders_;
  std::map<std::string, std::string> files_;
};

Result<> add_layer_at(const std::string& root, const std::string& top, const std::string& tree,
                      RevisionDisk& disk) {
  const Result<std::string> prefix = ask_git(root, {"--show-prefix"});
  if (!prefix) return prefix.error();
  const Result<std::string> subtree = ask_git(top, {"--verify", tree + ":" + *prefix});
  const Result<std::string> tar =
      subtree ? run_git(top, {"archive", "--format=tar", *subtree}) : std::string();
  if (!tar) return tar.error();
  const Archive archive = read_tar(*tar);
  if (!archive.damage.empty()) return Error{archive.damage};
  disk.add_folder(root, archive);
  return {};
}

}  // namespace

Result<std::unique_ptr<Disk>> open_git_revision(Disk& now, const std::vector<Layer>& layers,
                                                const std::string& revision) {
  const std::string& last = layers.back().root;
  const auto failure = [&](std::string_view why) {
    return Error{fmt::format("cannot read '{}' at the git revision '{}': {}", last, revision, why)};
  };
  const Result<std::string> top = ask_git(last, {"--show-toplevel"});
  if (!top) return failure(top.error().message);
  const Result<std::string> tree =
      ask_git(last, {"--verify", "--end-of-options", revision + "^{tree}"});
  if (!tree)
    return failure("the repository has no such revision; a shallow clone may need to fetch it");
  auto disk = std::make_unique<RevisionDisk>(now);
  for (const Layer& layer : layers) {
    const Result<std::string> own_top = ask_git(layer.root, {"--show-toplevel"});
    if (!own_top || *own_top != *top) continue;
    if (const Result<> added = add_layer_at(layer.root, *top, *tree, *disk); !added)
      return failure(added.error().message);
  }
  return std::unique_ptr<Disk>(std::move(disk));
}

}  // namespace arcsmith
