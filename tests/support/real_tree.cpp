#include "tests/support/real_tree.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "base/text.hpp"
#include "tests/support/child_process.hpp"

namespace arcsmith {

RealTree::RealTree(const std::string& source) {
  namespace fs = std::filesystem;
  fs::copy(source, path(), fs::copy_options::recursive);
  for (const auto& entry : fs::recursive_directory_iterator(path()))
    fs::permissions(entry, fs::perms::owner_write, fs::perm_options::add);
}

std::string RealTree::path(const std::string& inside) const {
  return folder.path(join_path("tree", inside));
}

RealTree::Files RealTree::files() const {
  Files all;
  const size_t prefix = path().size() + 1;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(path())) {
    if (!entry.is_regular_file()) continue;
    const std::string inside = entry.path().string().substr(prefix);
    all[inside] = folder.read("tree/" + inside);
  }
  return all;
}

void RealTree::reset_to(const Files& wanted) const {
  for (const std::string& inside : paths_differing(files(), wanted)) {
    std::filesystem::remove(path(inside));
    if (wanted.contains(inside)) folder.write("tree/" + inside, wanted.at(inside));
  }
}

std::string RealTree::command(const std::string& arguments, const std::string& wrapper) const {
  return fmt::format("export XDG_STATE_HOME='{}'; exec {} '{}' -C '{}' {} >>'{}' 2>&1",
                     folder.path("state"), wrapper, arcsmith_program(), path(), arguments,
                     folder.path("output"));
}

int RealTree::run(const std::string& arguments, const std::string& wrapper) const {
  return status_of_shell(command(arguments, wrapper));
}

std::string RealTree::take_output() const {
  std::string output = folder.read("output");
  folder.write("output", "");
  return output;
}

std::vector<std::string> paths_differing(const RealTree::Files& a, const RealTree::Files& b) {
  std::vector<std::string> paths;
  for (const auto& [path, bytes] : a) {
    if (const auto other = b.find(path); other == b.end() || other->second != bytes)
      paths.push_back(path);
  }
  for (const auto& [path, bytes] : b) {
    if (!a.contains(path)) paths.push_back(path);
  }
  return paths;
}

}  // namespace arcsmith
