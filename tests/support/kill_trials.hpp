#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "tests/support/child_process.hpp"
#include "tests/support/real_tree.hpp"

namespace arcsmith {

// Kills a program at random moments of a migration with all conversions, recovers, and compares.
// ARCSMITH_KILLS is the number of trials and ARCSMITH_KILL_TREE the content, by default a few on
// the legacy sample.
class KillTrials {
 public:
  using Start = std::function<std::unique_ptr<ChildProcess>(const RealTree&)>;

  // `start` begins a process that migrates the tree, saves and ends.
  KillTrials(Start start, int default_count);

  // What went wrong; empty if nothing was lost.
  std::vector<std::string> run();
  // How many kills left the tree in which state.
  std::string summary() const;

 private:
  using Clock = std::chrono::steady_clock;

  void rehearse();
  void kill_at_random(int trial);
  std::string judge(int trial);
  bool has_begun_saving() const;
  bool has_begun_renaming() const;
  void sleep_for_part_of(Clock::duration whole);

  Start start_;
  int count_;
  RealTree tree_;
  RealTree::Files old_;
  RealTree::Files new_;
  std::vector<std::string> changed_;
  Clock::duration saving_{};    // From the first sign of the save to the end.
  Clock::duration renaming_{};  // Likewise from the first rename.
  std::mt19937 random_{6};
  std::map<std::string, int> states_;
};

}  // namespace arcsmith
