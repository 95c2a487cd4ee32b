#include <benchmark/benchmark.h>

#include <filesystem>

#include "tests/bench/yard.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/temporary_folder.hpp"

// Whole commands on today's archetypes with all of today's maps.
namespace arcsmith {
namespace {

void benchmark_with_maps(benchmark::State& state, std::vector<std::string> words,
                         const char* target) {
  words.insert(words.end(), {"-C", real_content("arch-2026"), "--maps", real_content("maps-2026")});
  benchmark_command(state, std::move(words));
  state.SetLabel(target);
}

void world_uses(benchmark::State& state) {
  benchmark_with_maps(state, {"uses", "orc"}, "target: 4 yards, 450 MB");
}
ARCSMITH_COMMAND_BENCHMARK(world_uses);

void world_check(benchmark::State& state) {
  benchmark_with_maps(state, {"check", "--format", "json"}, "target: 8 yards, 450 MB");
}
ARCSMITH_COMMAND_BENCHMARK(world_check);

void world_rename(benchmark::State& state) {
  benchmark_with_maps(state, {"rename", "orc", "uruk"}, "target: 450 MB");
}
ARCSMITH_COMMAND_BENCHMARK(world_rename);

void world_rename_ground(benchmark::State& state) {
  benchmark_with_maps(state, {"rename", "grass", "lawn", "--format", "json"}, "target: 450 MB");
}
ARCSMITH_COMMAND_BENCHMARK(world_rename_ground);

void world_set_every_map(benchmark::State& state) {
  benchmark_with_maps(state, {"set", "--kind", "map", "--where", "width>0", "difficulty", "7"},
                      "target: 450 MB");
}
ARCSMITH_COMMAND_BENCHMARK(world_set_every_map);

void world_recipe(benchmark::State& state) {
  const TemporaryFolder folder;
  folder.write("lawn", "arcsmith recipe 1\nrename archetype grass lawn\n");
  benchmark_with_maps(state, {"migrate", "--recipe", folder.path("lawn")}, "target: 450 MB");
}
ARCSMITH_COMMAND_BENCHMARK(world_recipe);

void world_migrate(benchmark::State& state) {
  benchmark_with_maps(state, {"migrate", "--all"}, "target: 450 MB");
}
ARCSMITH_COMMAND_BENCHMARK(world_migrate);

// It takes most of a minute, so it runs once.
void world_site(benchmark::State& state) {
  const TemporaryFolder folder;
  benchmark_program(state,
                    {ARCSMITH_PROGRAM, "site", "-C", real_content("arch-2026"), "--maps",
                     real_content("maps-2026"), "--out", folder.path("wiki")},
                    1);
  double bytes = 0;
  for (const auto& each : std::filesystem::recursive_directory_iterator(folder.path()))
    bytes += each.is_regular_file() ? static_cast<double>(each.file_size()) : 0;
  state.counters["output_MB"] = bytes / 1e6;
  state.SetLabel("target: 150 yards, 400 MB of output");
}
ARCSMITH_COMMAND_BENCHMARK(world_site);

}  // namespace
}  // namespace arcsmith
