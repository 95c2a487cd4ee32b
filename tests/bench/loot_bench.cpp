#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <ctime>

#include "base/text.hpp"
#include "game/loot/odds.hpp"
#include "platform/process.hpp"
#include "platform/system_disk.hpp"
#include "report/loot/batch_file.hpp"
#include "report/loot/loot_report.hpp"
#include "tests/bench/yard.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/temporary_folder.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

constexpr int kOddsDifficulties = 20;

template <typename Work>
double cpu_seconds_in(const Work& work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

template <typename Work>
double wall_seconds_in(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Null, with the benchmark skipped, if there is no content or no yardstick.
SnapshotPtr stock_tree(benchmark::State& state) {
  const auto tree = seconds_per_yard()
                        ? load_snapshot(*make_system_disk(), {{real_content("arch-2026")}})
                        : seconds_per_yard().error();
  if (tree) return *tree;
  state.SkipWithError(tree.error().message.c_str());
  return nullptr;
}

std::vector<LootCase> stock_lists(const Snapshot& tree) {
  std::vector<LootCase> cases = all_cases(tree, {});
  std::erase_if(cases, [](const LootCase& loot) { return loot.kind != CaseKind::list; });
  return cases;
}

// ARCSMITH_LOOT_CASES names a batch file, compressed by xz, whose rolls the server has been timed
// on.
Result<std::string> servers_cases() {
  const char* path = std::getenv("ARCSMITH_LOOT_CASES");
  const auto lines =
      path != nullptr ? run_program({"xz", "-dc", path}) : Error{"ARCSMITH_LOOT_CASES is not set"};
  if (!lines) return lines.error();
  std::string batch;
  for (const std::string_view line : words_of(*lines, "\n")) {
    // The file has the server's answers too, under keys that a case does not take.
    const Json whole = *Json::parse(line);
    Json asked = Json::object();
    for (const std::string& key : whole.keys()) {
      if (key != "stats" && key != "level") asked.set(key, whole.get(key));
    }
    batch += asked.dump() + "\n";
  }
  return batch;
}

void roll_the_servers_cases(benchmark::State& state) {
  const Result<std::string> batch = servers_cases();
  if (!batch) return state.SkipWithError(batch.error().message.c_str());
  const SnapshotPtr tree = stock_tree(state);
  if (!tree) return;
  std::vector<LootCase> cases;
  for (const std::string_view line : words_of(*batch, "\n"))
    cases.push_back(*parse_case(*Json::parse(line), {.options = {.keeps = kCountsAllThatIsMade}}));
  const auto roll_all = [&](int threads) {
    LootCompiler compiler(*tree);
    Progress progress;
    for (const Result<LootSample>& sample :
         simulate_each(compiler, cases, {progress, threads}, Gathered::statistics))
      benchmark::DoNotOptimize(statistics_json(*sample).dump());
  };
  while (state.KeepRunning()) {
    double cpu = 0;
    const double alone = wall_seconds_in([&] { cpu = cpu_seconds_in([&] { roll_all(1); }); });
    state.SetIterationTime(cpu);
    state.counters["yards"] = cpu / *seconds_per_yard();
    state.counters["speedup_of_2_threads"] = alone / wall_seconds_in([&] { roll_all(2); });
  }
  state.SetLabel("target: 50 yards, 1.7 times; the server takes 250 yards");
}
ARCSMITH_COMMAND_BENCHMARK(roll_the_servers_cases);

// ARCSMITH_OTHER_PROGRAM names the `arcsmith` of another build, such as the last release.
void roll_beside_another_build(benchmark::State& state) {
  const char* other = std::getenv("ARCSMITH_OTHER_PROGRAM");
  const Result<std::string> batch =
      other != nullptr ? servers_cases() : Error{"ARCSMITH_OTHER_PROGRAM is not set"};
  if (!batch) return state.SkipWithError(batch.error().message.c_str());
  const TemporaryFolder folder;
  folder.write("cases", *batch);
  const std::vector<std::string> arguments = {
      "loot",           "-C",         real_content("arch-2026"), "--batch", folder.path("cases"),
      "--format=stats", "--threads=1"};
  compare_commands(state, arguments, arguments, other);
}
ARCSMITH_COMMAND_BENCHMARK(roll_beside_another_build);

void benchmark_orcs(benchmark::State& state, const char* rolls) {
  benchmark_command(
      state, {"loot", "-C", real_content("arch-2026"), "--monster", "orc", "--rolls", rolls});
}

void roll_a_thousand_orcs(benchmark::State& state) { benchmark_orcs(state, "1000"); }
ARCSMITH_COMMAND_BENCHMARK(roll_a_thousand_orcs);

void roll_a_million_orcs(benchmark::State& state) {
  benchmark_orcs(state, "1000000");
  state.SetLabel("target: the same memory as for a thousand");
}
ARCSMITH_COMMAND_BENCHMARK(roll_a_million_orcs);

// From the start of the process to its end, with 20 MB of JSON.
void odds_of_every_list(benchmark::State& state) {
  const SnapshotPtr tree = stock_tree(state);
  if (!tree) return;
  std::string batch;
  for (LootCase& loot : stock_lists(*tree)) {
    for (loot.difficulty = 1; loot.difficulty <= kOddsDifficulties; ++loot.difficulty)
      batch += case_json(loot).dump() + "\n";
  }
  const TemporaryFolder folder;
  folder.write("cases", batch);
  benchmark_command(state, {"odds", "-C", real_content("arch-2026"), "--batch",
                            folder.path("cases"), "--format", "json"});
  state.SetLabel("target: 2 yards");
}
ARCSMITH_COMMAND_BENCHMARK(odds_of_every_list);

// As after a keystroke: from a snapshot, with nothing compiled yet. Each list's best of three
// counts.
void odds_of_the_slowest_list(benchmark::State& state) {
  const SnapshotPtr tree = stock_tree(state);
  while (tree && state.KeepRunning()) {
    std::pair<double, std::string> slowest;
    for (LootCase& loot : stock_lists(*tree)) {
      const auto once = [&] {
        return cpu_seconds_in([&] {
          LootCalculator calculator(*tree);
          for (loot.difficulty = 1; loot.difficulty <= kOddsDifficulties; ++loot.difficulty)
            benchmark::DoNotOptimize(calculator.odds(loot)->nothing);
        });
      };
      slowest = std::max(slowest, std::pair(std::min({once(), once(), once()}), loot.name));
    }
    state.SetIterationTime(slowest.first);
    state.counters["yards"] = slowest.first / *seconds_per_yard();
    state.SetLabel(slowest.second + " at 20 difficulties; target: 16 ms");
  }
}
ARCSMITH_COMMAND_BENCHMARK(odds_of_the_slowest_list);

}  // namespace
}  // namespace arcsmith
