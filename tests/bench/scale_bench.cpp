#include "edits/fields/set_field.hpp"
#include "platform/system_disk.hpp"
#include "tests/bench/many_copies.hpp"
#include "tests/bench/yard.hpp"
#include "workspace/load.hpp"
#include "workspace/workspace.hpp"

namespace arcsmith {
namespace {

// A command on ten copies, against the same on one copy in its usual files.
void ten_times(benchmark::State& state, Joined joined, const std::vector<std::string>& command) {
  const Result<std::string> one = copies_of_stock_tree(1);
  const Result<std::string> ten = one ? copies_of_stock_tree(10, joined) : one;
  if (!ten) return state.SkipWithError(ten.error().message.c_str());
  const auto in_folder = [&](const std::string& folder) {
    std::vector<std::string> arguments = command;
    arguments.insert(arguments.end(), {"-C", folder});
    return arguments;
  };
  compare_commands(state, in_folder(*one), in_folder(*ten));
  state.SetLabel("target: 12 times");
}

#define ARCSMITH_SCALE_BENCHMARK(name, joined, ...)                                   \
  BENCHMARK_CAPTURE(ten_times, name, joined, std::vector<std::string>({__VA_ARGS__})) \
      ->Iterations(1)                                                                 \
      ->UseManualTime()                                                               \
      ->Unit(benchmark::kMillisecond)

ARCSMITH_SCALE_BENCHMARK(load, Joined::no, "dump", "orc");
ARCSMITH_SCALE_BENCHMARK(check, Joined::no, "check", "--format", "json");
ARCSMITH_SCALE_BENCHMARK(migrate, Joined::no, "migrate", "--all");
ARCSMITH_SCALE_BENCHMARK(sources, Joined::no, "sources", "ruby");
ARCSMITH_SCALE_BENCHMARK(rename, Joined::no, "rename", "ruby", "red_gem");
ARCSMITH_SCALE_BENCHMARK(load_joined, Joined::yes, "dump", "orc");
ARCSMITH_SCALE_BENCHMARK(check_joined, Joined::yes, "check", "--format", "json");
ARCSMITH_SCALE_BENCHMARK(migrate_joined, Joined::yes, "migrate", "--all");

// What a keystroke in a field costs before anything is drawn.
void edit_in_ten_copies(benchmark::State& state) {
  const Result<std::string> folder = copies_of_stock_tree(10);
  const auto tree = folder ? load_snapshot(*make_system_disk(), {{*folder}}) : folder.error();
  if (!tree) return state.SkipWithError(tree.error().message.c_str());
  Workspace workspace(*tree);
  for (int hp = 0; state.KeepRunning(); ++hp) {
    const Snapshot& now = *workspace.current();
    const auto change =
        set_field(now, now.find(Kind::archetype, "c5_orc"), "hp", std::to_string(hp % 99));
    if (!change || !workspace.apply(*change, 1)) return state.SkipWithError("the edit is refused");
  }
  state.counters["files"] = static_cast<double>((*tree)->files().size());
}
BENCHMARK(edit_in_ten_copies)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace arcsmith
