#include <algorithm>
#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <thread>
#include <utility>

#include "edits/fields/set_field.hpp"
#include "edits/lists/edit_treasure.hpp"
#include "tests/bench/editor/windowless_editor.hpp"
#include "tests/bench/many_copies.hpp"
#include "tests/bench/yard.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

constexpr double kFrameSeconds = 0.016;
constexpr int kDeeds = 40;

void editor_first_frame(benchmark::State& state) {
  benchmark_program(state, {ARCSMITH_FIRST_FRAME_PROGRAM, real_content("arch-2026")});
  state.SetLabel("target: 1.5 yards, 110 MB");
}
ARCSMITH_COMMAND_BENCHMARK(editor_first_frame);

void editor_first_frame_with_maps(benchmark::State& state) {
  benchmark_program(
      state, {ARCSMITH_FIRST_FRAME_PROGRAM, real_content("arch-2026"), real_content("maps-2026")});
  state.SetLabel("target: as without maps");
}
ARCSMITH_COMMAND_BENCHMARK(editor_first_frame_with_maps);

void editor_memory_with_maps(benchmark::State& state) {
  benchmark_program(state, {ARCSMITH_FIRST_FRAME_PROGRAM, real_content("arch-2026"),
                            real_content("maps-2026"), "work"});
  state.SetLabel("target: 600 MB");
}
ARCSMITH_COMMAND_BENCHMARK(editor_memory_with_maps);

// It types a digit after the first `key` of a file, in a copy of its folder, and saves.
void edit_with_maps(benchmark::State& state, const Origin& origin, std::string_view key) {
  constexpr int kRounds = 9;
  if (!seconds_per_yard()) return state.SkipWithError(seconds_per_yard().error().message.c_str());
  const TemporaryFolder copy;
  std::vector<std::string> folders{real_content("arch-2026"), real_content("maps-2026")};
  std::filesystem::copy(std::exchange(folders[origin.layer], copy.path("edited")),
                        copy.path("edited"), std::filesystem::copy_options::recursive);
  while (state.KeepRunning()) {
    WindowlessEditor editor(folders[0], {folders[1]});
    Ui& ui = editor.ui();
    editor.settle();
    const size_t at = ui.tree().file(origin)->bytes().find(key) + key.size();
    const Span digit{static_cast<uint32_t>(at), static_cast<uint32_t>(at + 1)};
    ui.reveal(origin, ui.tree().file(origin)->line_number(digit));
    std::map<std::string, std::vector<double>> figures;
    for (int round = 1; round <= kRounds; ++round) {
      editor.settle();
      const FilePtr file = ui.tree().file(origin);
      ui.submit(Change("Type").replace(*file, digit, file->text(digit) == "1" ? "2" : "1"));
      double frame = 0;
      const double findings = editor.work_until([&] { return ui.problems().is_current(); }, &frame);
      editor.settle();
      ui.request_save();
      const double save = editor.work_until([&] { return !editor.is_saving(); });
      if (!ui.workspace().unsaved().empty()) return state.SkipWithError("it was not saved");
      figures["frames"].push_back(frame / kFrameSeconds);
      figures["findings_yards"].push_back(findings / *seconds_per_yard());
      figures["save_yards"].push_back(save / *seconds_per_yard());
    }
    for (auto& [name, values] : figures) {
      std::ranges::sort(values);
      state.counters[name] = values[kRounds / 2];
    }
    state.SetIterationTime(state.counters["frames"] * kFrameSeconds);
    state.SetLabel("target: 1 frame, findings 0.3 yards, save 0.5 yards");
  }
}

void editor_edit_archetype_with_maps(benchmark::State& state) {
  edit_with_maps(state, {0, "monster/goblin/orc.arc"}, "\nhp ");
}
ARCSMITH_COMMAND_BENCHMARK(editor_edit_archetype_with_maps);

// Hundreds of maps have it.
void editor_edit_ground_with_maps(benchmark::State& state) {
  edit_with_maps(state, {0, "ground/grass.arc"}, "\nsmoothlevel ");
}
ARCSMITH_COMMAND_BENCHMARK(editor_edit_ground_with_maps);

void editor_edit_map(benchmark::State& state) {
  edit_with_maps(state, {1, "world/world_105_115"}, "\nhp ");
}
ARCSMITH_COMMAND_BENCHMARK(editor_edit_map);

void editor_pan_largest_map(benchmark::State& state) {
  while (state.KeepRunning()) {
    WindowlessEditor editor(real_content("arch-2026"), {real_content("maps-2026")});
    editor.settle();
    const std::vector<const File*> maps = maps_of(editor.ui().tree());
    Place place = place_of_file(
        **std::ranges::max_element(maps, {}, [](const File* map) { return map->bytes().size(); }));
    place.argument = "60 60 6";  // So far out that most of it is in view.
    editor.ui().open(place);
    state.counters["opening_frames"] = editor.frames(2) / kFrameSeconds;
    editor.settle();
    ImGuiIO& io = ImGui::GetIO();
    io.AddMousePosEvent(600, 400);
    io.AddMouseButtonEvent(ImGuiMouseButton_Middle, true);
    editor.frames(3);
    std::vector<double> seconds(kDeeds);
    for (int number = 0; number < kDeeds; ++number) {
      io.AddMousePosEvent(static_cast<float>(600 + 5 * number),
                          static_cast<float>(400 + 3 * number));
      seconds[number] = editor.frames(1);
    }
    if (editor.ui().active_place()->argument.starts_with("60.00 60.00"))
      return state.SkipWithError("it did not pan");
    std::ranges::sort(seconds);
    state.SetIterationTime(seconds[kDeeds / 2]);
    state.counters["median_frames"] = seconds[kDeeds / 2] / kFrameSeconds;
    state.counters["worst_frames"] = seconds.back() / kFrameSeconds;
    state.SetLabel("target: 1 frame of 16 ms");
  }
}
ARCSMITH_COMMAND_BENCHMARK(editor_pan_largest_map);

// A deed returns the seconds of its slowest frame. The benchmark's argument counts the copies of
// the stock tree.
void measure_deeds(benchmark::State& state, const std::function<void(WindowlessEditor&)>& prepare,
                   const std::function<double(WindowlessEditor&, int)>& deed) {
  const auto copies = static_cast<int>(state.range(0));
  const Result<std::string> folder =
      copies == 1 ? real_content("arch-2026") : copies_of_stock_tree(copies);
  if (!folder) return state.SkipWithError(folder.error().message.c_str());
  if (!seconds_per_yard()) return state.SkipWithError(seconds_per_yard().error().message.c_str());
  while (state.KeepRunning()) {
    WindowlessEditor editor(*folder);
    prepare(editor);
    editor.settle();
    std::vector<double> seconds(kDeeds);
    for (int number = 0; number < kDeeds; ++number) {
      seconds[number] = deed(editor, number);
      // A few deeds also count the frames in which the results of their jobs arrive.
      if (number % 8 == 0) seconds[number] = std::max(seconds[number], editor.settle());
    }
    std::ranges::sort(seconds);
    state.SetIterationTime(seconds[kDeeds / 2]);
    state.counters["median_frames"] = seconds[kDeeds / 2] / kFrameSeconds;
    state.counters["worst_frames"] = seconds.back() / kFrameSeconds;
    state.counters["worst_yards"] = seconds.back() / *seconds_per_yard();
    state.SetLabel("target: 1 frame of 16 ms");
  }
}

void editor_edit_field(benchmark::State& state) {
  measure_deeds(
      state, [](WindowlessEditor& editor) { editor.ui().open(Kind::archetype, "orc"); },
      [](WindowlessEditor& editor, int number) {
        const Snapshot& tree = editor.ui().tree();
        editor.ui().submit(
            set_field(tree, tree.find(Kind::archetype, "orc"), "hp", std::to_string(100 + number)));
        return editor.frames(3);
      });
}
ARCSMITH_COMMAND_BENCHMARK(editor_edit_field)->Arg(1)->Arg(10);

void editor_edit_list(benchmark::State& state) {
  measure_deeds(
      state, [](WindowlessEditor& editor) { editor.ui().open(Kind::list, "random_gem"); },
      [](WindowlessEditor& editor, int number) {
        const Record list = editor.ui().tree().find(Kind::list, "random_gem");
        const Record entry = list.with(list.with(list.list().chain).chain().entries.front());
        editor.ui().submit(set_entry_field(entry, "chance", std::to_string(100 + number)));
        return editor.frames(3);
      });
}
ARCSMITH_COMMAND_BENCHMARK(editor_edit_list)->Arg(1)->Arg(10);

void editor_type_in_text(benchmark::State& state) {
  const auto prepare = [](WindowlessEditor& editor) {
    editor.ui().open(Kind::archetype, "orc");
    editor.frames(3);
    editor.click({1120, 300});
  };
  measure_deeds(state, prepare, [&state](WindowlessEditor& editor, int) {
    const SnapshotPtr before = editor.ui().snapshot();
    const double seconds = editor.write('1');
    if (editor.ui().snapshot() == before) state.SkipWithError("the click missed the text");
    return seconds;
  });
}
ARCSMITH_COMMAND_BENCHMARK(editor_type_in_text)->Arg(1);

void editor_search_keystroke(benchmark::State& state) {
  constexpr std::string_view kTyped = "dragon level>=10 -in:npc";
  measure_deeds(
      state,
      [](WindowlessEditor& editor) { editor.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_F); },
      [kTyped](WindowlessEditor& editor, int number) {
        return number < std::ssize(kTyped) ? editor.write(kTyped[number])
                                           : editor.press(ImGuiKey_Backspace);
      });
}
ARCSMITH_COMMAND_BENCHMARK(editor_search_keystroke)->Arg(1);

// Each turn of the wheel brings a whole page of images that have not been decoded yet.
void editor_scroll(benchmark::State& state) {
  measure_deeds(
      state, [](WindowlessEditor&) { ImGui::GetIO().AddMousePosEvent(140, 500); },
      [](WindowlessEditor& editor, int) {
        ImGui::GetIO().AddMouseWheelEvent(0, -10);
        return editor.frames(3);
      });
}
ARCSMITH_COMMAND_BENCHMARK(editor_scroll)->Arg(1);

// The window draws when a thread wakes it, or when a widget has asked for a frame.
void editor_idle(benchmark::State& state) {
  while (state.KeepRunning()) {
    WindowlessEditor editor(real_content("arch-2026"));
    editor.ui().open(Kind::list, "orc");
    editor.settle();
    editor.frames(30);
    const int before = editor.wakes();
    std::this_thread::sleep_for(std::chrono::seconds(5));
    state.SetIterationTime(5);
    state.counters["frames"] =
        editor.wakes() - before + (look().seconds_to_next_frame == Look::kNever ? 0 : 1);
    state.SetLabel("target: 0 frames");
  }
}
ARCSMITH_COMMAND_BENCHMARK(editor_idle);

}  // namespace

}  // namespace arcsmith
