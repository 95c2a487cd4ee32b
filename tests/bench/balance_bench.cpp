#include "tests/bench/yard.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

// From the start of the process to its end, with 5,000 rolls of every monster.
void balance_all_monsters(benchmark::State& state) {
  benchmark_command(state, {"balance", "-C", real_content("arch-2026"), "--format", "json"});
  state.SetLabel("target: 10 yards");
}
ARCSMITH_COMMAND_BENCHMARK(balance_all_monsters);

}  // namespace
}  // namespace arcsmith
