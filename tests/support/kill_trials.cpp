#include "tests/support/kill_trials.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <thread>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/save.hpp"

namespace arcsmith {
namespace {

std::string kill_setting(const char* name, const std::string& otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : otherwise;
}

}  // namespace

KillTrials::KillTrials(Start start, int default_count)
    : start_(std::move(start)),
      count_(number_from_environment("ARCSMITH_KILLS", default_count)),
      tree_(kill_setting("ARCSMITH_KILL_TREE", samples_folder() + "/legacy/arch")),
      old_(tree_.files()) {}

bool KillTrials::has_begun_saving() const {
  return std::filesystem::exists(tree_.state_folder() + "/1.lock");
}

bool KillTrials::has_begun_renaming() const {
  std::error_code missing;
  return std::filesystem::file_size(tree_.path(changed_.front()), missing) ==
         new_.at(changed_.front()).size();
}

void KillTrials::rehearse() {
  if (tree_.run("migrate --all --write") > 1) throw std::runtime_error(tree_.take_output());
  new_ = tree_.files();
  changed_ = paths_differing(old_, new_);
  // The first to be renamed, of those whose size shows it.
  const auto rank = [&](const std::string& path) {
    return !new_.contains(path) || (old_.contains(path) && old_[path].size() == new_[path].size());
  };
  std::ranges::sort(changed_, [&](const std::string& a, const std::string& b) {
    return rank(a) != rank(b) ? rank(b) : loads_before({0, a}, {0, b});
  });
  if (changed_.empty()) throw std::runtime_error("there is nothing to migrate");

  tree_.reset_to(old_);
  const std::unique_ptr<ChildProcess> child = start_(tree_);
  child->runs_until([this] { return has_begun_saving() || has_begun_renaming(); });
  const Clock::time_point began_saving = Clock::now();
  child->runs_until([this] { return has_begun_renaming(); });
  const Clock::time_point began_renaming = Clock::now();
  child->runs_until([this] { return !has_begun_saving(); });
  saving_ = Clock::now() - began_saving;
  renaming_ = Clock::now() - began_renaming;
  child->wait();
  if (tree_.files() != new_) throw std::runtime_error("the program does not migrate as expected");
}

void KillTrials::sleep_for_part_of(Clock::duration whole) {
  // Short waits are likelier, as a save that is killed late has little left to lose.
  const double part = std::uniform_real_distribution(0.0, 1.0)(random_);
  std::this_thread::sleep_for(whole * part * part);
}

void KillTrials::kill_at_random(int trial) {
  const std::unique_ptr<ChildProcess> child = start_(tree_);
  // The renames are the dangerous part, and a short one, so every other kill is aimed at them.
  const bool aims_at_renames = trial % 2 == 1;
  child->runs_until(
      [&] { return has_begun_renaming() || (!aims_at_renames && has_begun_saving()); });
  sleep_for_part_of(aims_at_renames ? renaming_ : saving_);
  child->kill();
  if (trial % 5 != 4) return;
  ChildProcess recovery(tree_.command("recover --write"));
  const std::string temporary = temporary_for(tree_.path(changed_[changed_.size() / 2]));
  const bool had_temporary = std::filesystem::exists(temporary);
  recovery.runs_until([&] { return std::filesystem::exists(temporary) != had_temporary; });
  sleep_for_part_of(saving_);
  recovery.kill();
}

std::string KillTrials::judge(int trial) {
  RealTree::Files found = tree_.files();
  const size_t temporaries =
      std::erase_if(found, [](const auto& file) { return file.first.ends_with(".arcsmith-tmp"); });
  const std::vector<std::string> not_old = paths_differing(found, old_);
  const std::vector<std::string> not_new = paths_differing(found, new_);
  for (const std::string& path : not_old) {
    if (std::ranges::count(not_new, path) > 0)
      return fmt::format("trial {}: {} is neither old nor new", trial, path);
  }
  const bool is_recoverable = std::filesystem::exists(tree_.state_folder() + "/1.recovery");
  const bool is_untouched = not_old.empty() && temporaries == 0;
  if (is_untouched || not_new.empty()) {
    ++states_[is_untouched ? "untouched" : "all new"];
  } else {
    ++states_[not_old.empty() ? "all old, with temporaries" : "part old and part new"];
  }
  const int status = tree_.run("recover --write");
  const std::string output = tree_.take_output();
  const auto wrong = paths_differing(tree_.files(), is_untouched && !is_recoverable ? old_ : new_);
  if (status != 0 || !wrong.empty() ||
      std::filesystem::exists(tree_.state_folder() + "/1.recovery"))
    return fmt::format("trial {}: not recovered: {}\n{}", trial, join(wrong, ", "), output);
  return "";
}

std::vector<std::string> KillTrials::run() {
  rehearse();
  std::vector<std::string> losses;
  for (int trial = 0; trial < count_; ++trial) {
    tree_.reset_to(old_);
    std::filesystem::remove_all(tree_.state_folder());
    kill_at_random(trial);
    if (std::string loss = judge(trial); !loss.empty()) losses.push_back(std::move(loss));
  }
  return losses;
}

std::string KillTrials::summary() const {
  std::vector<std::string> states;
  states.reserve(states_.size());
  for (const auto& [state, count] : states_) states.push_back(fmt::format("{} {}", count, state));
  return fmt::format("{} kills in a save of {} files left: {}", count_, changed_.size(),
                     join(states, "; "));
}

}  // namespace arcsmith
