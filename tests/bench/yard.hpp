#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <string>
#include <vector>

#include "base/result.hpp"

// Seconds say more about the machine than about the code, so benchmarks report yards. One yard is
// the CPU time that xz takes, in the same run, to unpack the file that ARCSMITH_YARDSTICK names.
namespace arcsmith {

inline constexpr size_t kBenchmarkRuns = 9;

// One yard in seconds, measured now.
Result<double> measure_yard();
// The median of several, measured on first use. For benchmarks that run in this process.
const Result<double>& seconds_per_yard();

// A whole benchmark of the real `arcsmith` with these arguments. It reports the counters `yards`
// and `peak_MB`. Register it with ARCSMITH_COMMAND_BENCHMARK.
void benchmark_command(benchmark::State& state, std::vector<std::string> arguments);
// The same for any program, which is the first word.
void benchmark_program(benchmark::State& state, const std::vector<std::string>& command,
                       size_t runs = kBenchmarkRuns);
// Runs `arcsmith` with each of the two in turn, and reports how many times the CPU time and the
// peak memory of the first the second takes. `first_program` is another build to run the first.
void compare_commands(benchmark::State& state, std::vector<std::string> first,
                      std::vector<std::string> second, const char* first_program = nullptr);

}  // namespace arcsmith

#define ARCSMITH_COMMAND_BENCHMARK(function) \
  BENCHMARK(function)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond)
