#include <cstdlib>
#include <string>

#include "base/text.hpp"
#include "platform/process.hpp"
#include "report/words/json.hpp"
#include "tests/bench/yard.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcsmith {
namespace {

// ARCSMITH_FIGHT_CASES names a batch file, compressed by xz, whose duels the server has been timed
// on. This is the whole process, with loading, and the CPU time of all cores.
void fight_the_servers_duels(benchmark::State& state) {
  const char* path = std::getenv("ARCSMITH_FIGHT_CASES");
  const auto lines =
      path != nullptr ? run_program({"xz", "-dc", path}) : Error{"ARCSMITH_FIGHT_CASES is not set"};
  if (!lines) return state.SkipWithError(lines.error().message.c_str());
  std::string batch;
  for (const std::string_view line : words_of(*lines, "\n")) {
    const Json whole = *Json::parse(line);
    if (!whole.get("duel").is_null())
      batch +=
          Json::object().set("duel", whole.get("duel")).set("rolls", whole.get("rolls")).dump() +
          "\n";
  }
  const TemporaryFolder folder;
  folder.write("cases", batch);
  benchmark_command(state, {"fight", "-C", real_content("arch-2026"), "--batch",
                            folder.path("cases"), "--format", "stats"});
  state.SetLabel("target: 16 yards; the server takes 330 yards");
}
ARCSMITH_COMMAND_BENCHMARK(fight_the_servers_duels);

void rank_all_monsters_by_fights(benchmark::State& state) {
  benchmark_command(
      state, {"balance", "-C", real_content("arch-2026"), "--by", "fight", "--format", "json"});
}
ARCSMITH_COMMAND_BENCHMARK(rank_all_monsters_by_fights);

}  // namespace
}  // namespace arcsmith
