#include "checks/check_tree.hpp"
#include "platform/system_disk.hpp"
#include "tests/bench/yard.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

// From the start of the process to its end, with every image header read and every finding printed.
void check_whole_tree(benchmark::State& state) {
  benchmark_command(state, {"check", "-C", real_content("arch-2026"), "--format", "json"});
  state.SetLabel("target: 0.8 yards");
}
ARCSMITH_COMMAND_BENCHMARK(check_whole_tree);

// What the editor does in the background after each edit.
void check_loaded_tree(benchmark::State& state) {
  const auto disk = make_system_disk();
  const Result<SnapshotPtr> tree = load_snapshot(*disk, {{real_content("arch-2026")}});
  if (!tree) return state.SkipWithError(tree.error().message.c_str());
  const ImageHeaders headers = ImageHeaders::read(*disk, **tree);
  while (state.KeepRunning()) benchmark::DoNotOptimize(check_tree(**tree, headers));
}
BENCHMARK(check_loaded_tree)->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace arcsmith
