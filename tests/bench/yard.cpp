#include "tests/bench/yard.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcsmith {
namespace {

struct ProcessCost {
  double cpu_seconds = 0;  // User and system, over all threads.
  double peak_megabytes = 0;
  double yards = 0;
};

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

Result<double> cpu_seconds_of(std::vector<std::string> command) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);

  int status = 0;
  rusage usage{};
  // Status 1 only means that there are findings.
  if (error != 0 || wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) ||
      WEXITSTATUS(status) > 1) {
    return Error{"this failed: " + join(command, " ")};
  }
  return seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
}

// A child's peak memory starts at that of its parent, so the small GNU time stands in between.
Result<ProcessCost> measure_once(std::vector<std::string> command) {
  const TemporaryFolder folder;
  command.insert(command.begin(),
                 {"time", "--quiet", "--format=%M", "--output=" + folder.path("peak")});
  const Result<double> seconds = cpu_seconds_of(std::move(command));
  if (!seconds) return seconds.error();
  return ProcessCost{*seconds, read_real(folder.read("peak")) * 1024 / 1e6};
}

// A machine's speed drifts, so each run is set against a yard taken just before it.
Result<ProcessCost> median_cost(const std::vector<std::string>& command, size_t runs) {
  std::vector<ProcessCost> costs;
  while (costs.size() < runs) {
    const Result<double> yard = measure_yard();
    Result<ProcessCost> cost = yard ? measure_once(command) : yard.error();
    if (!cost) return cost.error();
    cost->yards = cost->cpu_seconds / *yard;
    costs.push_back(*cost);
  }
  std::ranges::sort(costs, {}, &ProcessCost::yards);
  return costs[runs / 2];
}

}  // namespace

Result<double> measure_yard() {
  const char* yardstick = std::getenv("ARCSMITH_YARDSTICK");
  if (yardstick == nullptr) return Error{"ARCSMITH_YARDSTICK is not set; use './run bench'"};
  return cpu_seconds_of({"xz", "-T1", "-dc", yardstick});
}

const Result<double>& seconds_per_yard() {
  static const Result<double> median = []() -> Result<double> {
    std::vector<double> yards;
    while (yards.size() < kBenchmarkRuns) {
      Result<double> yard = measure_yard();
      if (!yard) return yard;
      yards.push_back(*yard);
    }
    std::ranges::sort(yards);
    return yards[kBenchmarkRuns / 2];
  }();
  return median;
}

void benchmark_command(benchmark::State& state, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), ARCSMITH_PROGRAM);
  benchmark_program(state, arguments);
}

void benchmark_program(benchmark::State& state, const std::vector<std::string>& command,
                       size_t runs) {
  while (state.KeepRunning()) {
    const Result<ProcessCost> cost = median_cost(command, runs);
    if (!cost) return state.SkipWithError(cost.error().message.c_str());
    state.SetIterationTime(cost->cpu_seconds);
    state.counters["yards"] = cost->yards;
    state.counters["peak_MB"] = cost->peak_megabytes;
  }
}

void compare_commands(benchmark::State& state, std::vector<std::string> first,
                      std::vector<std::string> second, const char* first_program) {
  constexpr size_t kPairs = 5;
  first.insert(first.begin(), first_program != nullptr ? first_program : ARCSMITH_PROGRAM);
  second.insert(second.begin(), ARCSMITH_PROGRAM);
  while (state.KeepRunning()) {
    std::map<double, std::pair<ProcessCost, ProcessCost>> by_ratio;
    while (by_ratio.size() < kPairs) {
      const Result<ProcessCost> small = measure_once(first);
      const Result<ProcessCost> large = small ? measure_once(second) : small;
      if (!large) return state.SkipWithError(large.error().message.c_str());
      by_ratio.emplace(large->cpu_seconds / small->cpu_seconds, std::pair(*small, *large));
    }
    const auto& [ratio, costs] = *std::next(by_ratio.begin(), kPairs / 2);
    state.SetIterationTime(costs.second.cpu_seconds);
    state.counters["times_the_CPU"] = ratio;
    state.counters["times_the_memory"] = costs.second.peak_megabytes / costs.first.peak_megabytes;
  }
}

}  // namespace arcsmith
