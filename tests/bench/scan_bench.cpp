#include <ctime>

#include "platform/system_disk.hpp"
#include "tests/bench/yard.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/load.hpp"
#include "workspace/scanner.hpp"

namespace arcsmith {
namespace {

// What an open editor does once a second, when nothing has changed.
void scan_unchanged_tree(benchmark::State& state) {
  const auto disk = make_system_disk();
  const auto tree = seconds_per_yard() ? load_snapshot(*disk, {{real_content("arch-2026")}})
                                       : seconds_per_yard().error();
  if (!tree) return state.SkipWithError(tree.error().message.c_str());
  Scanner scanner(*disk, *tree);
  scanner.scan();  // The first also compares the bytes.
  const std::clock_t start = std::clock();
  while (state.KeepRunning()) benchmark::DoNotOptimize(scanner.scan());
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  state.counters["yards"] = seconds / static_cast<double>(state.iterations()) / *seconds_per_yard();
}
BENCHMARK(scan_unchanged_tree)->Iterations(20)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace arcsmith
