#pragma once

#include <benchmark/benchmark.h>

#include <string>
#include <vector>

#include "result.hpp"

// Seconds say more about the machine than about the code, so benchmarks report yards. One yard is
// the CPU time that xz takes, in the same run, to unpack the file that ARCSMITH_YARDSTICK names.
namespace arcsmith {

struct ProcessCost {
  double cpu_seconds = 0;  // User and system, over all threads.
  double peak_megabytes = 0;
};

// Runs a program several times with its output thrown away, and gives the run of median CPU time.
Result<ProcessCost> measure_process(const std::vector<std::string>& command);

// Measured on first use.
const Result<double>& seconds_per_yard();

// A whole benchmark of the real `arcsmith` with these arguments. It reports the counters `yards`
// and `peak_MB`. Register it with ARCSMITH_COMMAND_BENCHMARK.
void benchmark_command(benchmark::State& state, std::vector<std::string> arguments);

}  // namespace arcsmith

#define ARCSMITH_COMMAND_BENCHMARK(function) \
  BENCHMARK(function)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond)
