#include <fmt/core.h>

#include "tests/bench/yard.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcsmith {
namespace {

// A command on 50,000 lists of which each calls the next, against the same on 5,000.
void chain_ten_times(benchmark::State& state, const std::vector<std::string>& command) {
  const TemporaryFolder folder;
  const auto on_chain_of = [&](int lists) {
    std::string text = fmt::format("treasure l{}\narch pearl\nend\n", lists);
    for (int i = 1; i < lists; ++i) text += fmt::format("treasure l{}\nlist l{}\nend\n", i, i + 1);
    folder.write(fmt::format("{}/chain.trs", lists), text);
    folder.write(fmt::format("{}/pearl.arc", lists), "Object pearl\nname pearl\nend\n");
    std::vector<std::string> arguments = command;
    arguments.insert(arguments.end(), {"-C", folder.path(std::to_string(lists))});
    return arguments;
  };
  compare_commands(state, on_chain_of(5'000), on_chain_of(50'000));
  state.SetLabel("target: 12 times");
}

#define ARCSMITH_CHAIN_BENCHMARK(name, ...)                                         \
  BENCHMARK_CAPTURE(chain_ten_times, name, std::vector<std::string>({__VA_ARGS__})) \
      ->Iterations(1)                                                               \
      ->UseManualTime()                                                             \
      ->Unit(benchmark::kMillisecond)

ARCSMITH_CHAIN_BENCHMARK(sources, "sources", "pearl");
ARCSMITH_CHAIN_BENCHMARK(odds, "odds", "l1");
ARCSMITH_CHAIN_BENCHMARK(find, "find", "--kind", "list", "drops:pearl");
ARCSMITH_CHAIN_BENCHMARK(check, "check");

}  // namespace
}  // namespace arcsmith
