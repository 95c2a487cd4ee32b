#pragma once

#include <map>
#include <string>
#include <vector>

#include "tests/support/temporary_folder.hpp"

namespace arcsmith {

// A copy of some content on the real disk, with a state folder beside it, for the real programs.
class RealTree {
 public:
  using Files = std::map<std::string, std::string>;  // By path inside the tree.

  explicit RealTree(const std::string& source);

  std::string path(const std::string& inside = "") const;
  std::string state_folder() const { return folder.path("state/arcsmith"); }
  // Hidden ones too.
  Files files() const;
  // Touches only those that differ.
  void reset_to(const Files& wanted) const;

  // A line of sh that runs `arcsmith` on the tree, through `wrapper`.
  std::string command(const std::string& arguments, const std::string& wrapper = "") const;
  int run(const std::string& arguments, const std::string& wrapper = "") const;
  // What the commands have printed since the last call, on both streams.
  std::string take_output() const;

  TemporaryFolder folder;
};

// The paths whose bytes differ, or that only one side has.
std::vector<std::string> paths_differing(const RealTree::Files& a, const RealTree::Files& b);

}  // namespace arcsmith
