#include "tests/bench/yard.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

// From the start of the process to its end. Printing one archetype needs the whole tree.
void load_tree(benchmark::State& state) {
  benchmark_command(state, {"dump", "-C", real_content("arch-2026"), "orc"});
  state.SetLabel("target: 0.4 yards, 60 MB");
}
ARCSMITH_COMMAND_BENCHMARK(load_tree);

void load_and_dump_tree(benchmark::State& state) {
  benchmark_command(state, {"dump", "-C", real_content("arch-2026")});
}
ARCSMITH_COMMAND_BENCHMARK(load_and_dump_tree);

}  // namespace
}  // namespace arcsmith
