#include "yard.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "numbers.hpp"
#include "temporary_folder.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

constexpr size_t kRuns = 7;

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

Result<double> cpu_seconds_of(std::vector<std::string> command) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);

  int status = 0;
  rusage usage{};
  if (error != 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
    return Error{"this failed: " + join(command, " ")};
  }
  return seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
}

// A child's peak memory starts at that of its parent, so the small GNU time stands in between.
Result<ProcessCost> measure_once(std::vector<std::string> command) {
  const TemporaryFolder folder;
  command.insert(command.begin(), {"time", "--format=%M", "--output=" + folder.path("peak")});
  const Result<double> seconds = cpu_seconds_of(std::move(command));
  if (!seconds) return seconds.error();
  return ProcessCost{*seconds, read_real(folder.read("peak")) * 1024 / 1e6};
}

Result<double> measure_yard() {
  const char* yardstick = std::getenv("ARCSMITH_YARDSTICK");
  if (yardstick == nullptr) return Error{"ARCSMITH_YARDSTICK is not set; use './run bench'"};
  const Result<ProcessCost> cost = measure_process({"xz", "-T1", "-dc", yardstick});
  if (!cost) return cost.error();
  return cost->cpu_seconds;
}

}  // namespace

Result<ProcessCost> measure_process(const std::vector<std::string>& command) {
  std::vector<ProcessCost> costs;
  while (costs.size() < kRuns) {
    const Result<ProcessCost> cost = measure_once(command);
    if (!cost) return cost.error();
    costs.push_back(*cost);
  }
  std::ranges::sort(costs, {}, &ProcessCost::cpu_seconds);
  return costs[kRuns / 2];
}

const Result<double>& seconds_per_yard() {
  static const Result<double> seconds = measure_yard();
  return seconds;
}

void benchmark_command(benchmark::State& state, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), ARCSMITH_PROGRAM);
  const Result<double>& yard = seconds_per_yard();
  while (state.KeepRunning()) {
    const Result<ProcessCost> cost = yard ? measure_process(arguments) : yard.error();
    if (!cost) return state.SkipWithError(cost.error().message.c_str());
    state.SetIterationTime(cost->cpu_seconds);
    state.counters["yards"] = cost->cpu_seconds / *yard;
    state.counters["peak_MB"] = cost->peak_megabytes;
  }
}

}  // namespace arcsmith
