#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <functional>

#include "lsp/protocol/framing.hpp"
#include "lsp/protocol/uri.hpp"
#include "platform/process.hpp"
#include "platform/system_disk.hpp"
#include "tests/bench/yard.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/language_client.hpp"
#include "tests/support/temporary_folder.hpp"

// The language server, with today's archetypes and maps open. Times are those of all threads, and
// of the client's side too.
namespace arcsmith {
namespace {

struct RealProject {
  RealProject() {
    folder.write("arcsmith.toml",
                 fmt::format("version = 1\narchetypes = '{}'\nmaps = '{}'\n", arch, maps));
  }

  std::unique_ptr<Disk> disk = make_system_disk();
  std::string arch = *disk->resolve(real_content("arch-2026"));
  std::string maps = *disk->resolve(real_content("maps-2026"));
  std::string orc = arch + "/monster/goblin/orc.arc";
  TemporaryFolder folder;
};

// The median of the rounds. `prepare` is not timed.
double yards_of_deed(const std::function<void()>& prepare, const std::function<void()>& deed) {
  constexpr size_t kRounds = 9;
  std::vector<double> seconds;
  while (seconds.size() < kRounds) {
    prepare();
    const std::clock_t start = std::clock();
    deed();
    seconds.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  std::ranges::sort(seconds);
  return seconds[kRounds / 2] / *seconds_per_yard();
}

void with_language_client(benchmark::State& state, const char* target,
                          const std::function<void(const RealProject&, LanguageClient&)>& measure) {
  if (!seconds_per_yard()) return state.SkipWithError(seconds_per_yard().error().message.c_str());
  const RealProject project;
  while (state.KeepRunning()) {
    LanguageClient client(*project.disk, project.folder.path());
    const std::clock_t start = std::clock();
    measure(project, client);
    state.SetIterationTime(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  state.SetLabel(target);
}

// Each is the first question after an edit of its file.
void lsp_hover_and_completion(benchmark::State& state) {
  with_language_client(
      state, "target: 0.05 yards each", [&](const RealProject& project, LanguageClient& client) {
        client.notify("workspace/didChangeConfiguration",
                      json_of(R"({"settings": {"arcsmith": {"inlinePictures": true}}})"));
        const auto measure = [&](const std::string& name, const std::string& path,
                                 const char* words) {
          const std::string method = name.substr(0, name.find('_'));
          client.open(path);
          const Json params = client.at(path, words);
          const auto edit = [&] {
            client.open(path, client.texts[path] + "\n");
            client.settle();
          };
          state.counters[name] = yards_of_deed(edit, [&] {
            const Json answer = client.request("textDocument/" + method, params);
            if (answer.get("contents").is_null() && answer.get("items").elements().empty())
              state.SkipWithError((name + " has no answer").c_str());
          });
        };
        const std::string largest = project.maps + "/mlab/citydeclouds/cloudworlddecity";
        measure("hover_key", project.orc, "\nmax|hp ");
        measure("hover_archetype", project.orc, "Object o|rc");
        measure("hover_list", project.arch + "/misc/Container/chest.trs", "treasure ch|est");
        measure("hover_in_largest_map", largest, "\nslaying /|");
        measure("completion_key", project.orc, "\n|maxhp ");
        measure("completion_face", project.orc, "\nface o|rc");
        measure("completion_archetype", project.arch + "/treasures.trs", "arch |");
        measure("completion_in_largest_map", largest, "\nslaying /|");
      });
}
ARCSMITH_COMMAND_BENCHMARK(lsp_hover_and_completion);

// From a typed digit until the findings are published.
void lsp_keystroke(benchmark::State& state) {
  with_language_client(
      state, "target: 0.3 yards each", [&](const RealProject& project, LanguageClient& client) {
        const auto measure = [&](const char* name, const std::string& path,
                                 const std::string& key) {
          client.open(path);
          client.settle();
          state.counters[name] =
              yards_of_deed([] {},
                            [&] {
                              const std::string old = client.texts[path].substr(
                                  client.texts[path].find(key), key.size() + 1);
                              client.type(path, old, key + (old.ends_with('1') ? "2" : "1"));
                              client.settle();
                            });
        };
        measure("archetype", project.orc, "\nhp ");
        measure("list", project.arch + "/treasures.trs", "chance ");
        measure("map", project.maps + "/world/world_105_115", "\nhp ");
      });
}
ARCSMITH_COMMAND_BENCHMARK(lsp_keystroke);

double resident_megabytes() {
  malloc_trim(0);
  double size = 0;
  double resident = 0;
  std::ifstream("/proc/self/statm") >> size >> resident;
  return resident * getpagesize() / 1e6;
}

// A hover follows each edit, so that each makes a snapshot.
void lsp_ten_thousand_edits(benchmark::State& state) {
  with_language_client(state, "target: no growth",
                       [&](const RealProject& project, LanguageClient& client) {
                         client.open(project.orc);
                         client.type(project.orc, "\nhp ", "\nlevel 0\nhp ");
                         double early = 0;
                         for (int edit = 1; edit <= 10'000; ++edit) {
                           client.type(project.orc, fmt::format("level {}\nhp", edit - 1),
                                       fmt::format("level {}\nhp", edit));
                           client.request("textDocument/hover", client.at(project.orc, "\nh|p "));
                           if (edit % 100 == 0) client.settle();
                           if (edit == 500) early = resident_megabytes();
                         }
                         state.counters["growth_MB"] = resident_megabytes() - early;
                       });
}
ARCSMITH_COMMAND_BENCHMARK(lsp_ten_thousand_edits);

// The real program. `shutdown` is answered only after what comes before it.
void benchmark_session(benchmark::State& state, bool opens_content, const char* target) {
  const RealProject project;
  const auto request = [](int id, const char* method, const Json& params) {
    return framed(Json::object().set("id", id).set("method", method).set("params", params));
  };
  const Json root = opens_content ? Json(uri_of_path(project.folder.path())) : Json();
  const Json start = json_of(R"({"line": 0, "character": 0})");
  // Code actions wait for the first check.
  project.folder.write(
      "session",
      request(1, "initialize", Json::object().set("rootUri", root)) +
          request(2, "textDocument/codeAction",
                  LanguageClient::document(project.orc)
                      .set("range", Json::object().set("start", start).set("end", start))) +
          request(3, "shutdown", Json()));
  benchmark_program(state, {"sh", "-c", R"(exec "$0" lsp <"$1")", ARCSMITH_PROGRAM,
                            project.folder.path("session")});
  state.SetLabel(target);
}

void lsp_initialize(benchmark::State& state) { benchmark_session(state, false, "target: at once"); }
ARCSMITH_COMMAND_BENCHMARK(lsp_initialize);

void lsp_first_findings(benchmark::State& state) {
  benchmark_session(state, true, "target: 450 MB");
}
ARCSMITH_COMMAND_BENCHMARK(lsp_first_findings);

}  // namespace
}  // namespace arcsmith
