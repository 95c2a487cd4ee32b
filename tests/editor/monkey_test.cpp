#include <gmock/gmock.h>

#include <array>
#include <random>

#include "editor/shell/editor.hpp"
#include "tests/editor/support/gui.hpp"
#include "tests/editor/support/journey.hpp"

namespace arcsmith {
namespace {

constexpr std::array kMonkeyKeys = {
    ImGuiKey_Enter,      ImGuiKey_Enter, ImGuiKey_Escape,  ImGuiKey_Tab,       ImGuiKey_Delete,
    ImGuiKey_Backspace,  ImGuiKey_Space, ImGuiKey_UpArrow, ImGuiKey_DownArrow, ImGuiKey_LeftArrow,
    ImGuiKey_RightArrow, ImGuiKey_Home,  ImGuiKey_End};
constexpr std::array kMonkeyModifiers = {ImGuiMod_None,  ImGuiMod_None, ImGuiMod_None,
                                         ImGuiMod_Shift, ImGuiMod_Alt,  ImGuiMod_Ctrl};
constexpr std::array kMonkeyChords = {ImGuiKey_X, ImGuiKey_C, ImGuiKey_V, ImGuiKey_A,
                                      ImGuiKey_D, ImGuiKey_Z, ImGuiKey_Z, ImGuiKey_S};
constexpr std::array kMonkeyWords = {"7",
                                     "-1",
                                     "300",
                                     "0.5",
                                     "*2",
                                     "amber",
                                     "bogling",
                                     "end",
                                     "%s##x",
                                     "\xC3\xA9",
                                     "99999999999999999999",
                                     "../x",
                                     "level>1"};
// These end the undo history, which the test needs, or slow it down.
constexpr std::array<std::string_view, 11> kLeftAlone = {
    "File", "Open folders", "Open folder...", "Layers and maps", "Reload from disk", "Close folder",
    "Quit", "Zoom in",      "Discard",        "Write the file",  "Try the samples"};

// Uses whatever is on the screen, at random.
class Monkey {
 public:
  Monkey(Gui& gui, unsigned seed) : gui_(gui), random_(seed) {}

  void act() {
    const size_t deed = below(100);
    if (deed < 38) return gui_.click_at(some_item());
    if (deed < 42) return gui_.right_click_at(some_item());
    if (deed < 50) return drag();
    if (deed < 62) return gui_.write(one_of(kMonkeyWords));
    if (deed < 78) return gui_.press(one_of(kMonkeyModifiers) | one_of(kMonkeyKeys));
    if (deed < 86) return gui_.press(ImGuiMod_Ctrl | one_of(kMonkeyChords));
    if (is_in_popup()) return gui_.press(ImGuiKey_Escape);
    if (deed < 93) return run_some_action();
    open_some_record();
  }

 private:
  static bool is_in_popup() { return !GImGui->OpenPopupStack.empty(); }
  static bool is_left_alone(std::string_view name) {
    return std::ranges::count(kLeftAlone, name) > 0;
  }
  size_t below(size_t count) { return random_() % count; }
  template <typename Range>
  Range::value_type one_of(const Range& range) {
    return range[below(range.size())];
  }

  ImVec2 some_item() {
    const ImGuiWindow* popup = is_in_popup() ? GImGui->OpenPopupStack.back().Window : nullptr;
    std::vector<ImVec2> points;
    for (const Screen::Item& item : gui_.screen().items) {
      // Few clicks on the Browser, whose many rows would crowd out the rest.
      const bool is_likely = popup != nullptr
                                 ? popup->Rect().Contains(item.box)
                                 : item.box.Min.x > Layout().browser_width || item.id % 5 == 0;
      const std::string name = gui_.screen().name_of(item);
      if (is_likely && !is_left_alone(name)) points.push_back(item.box.GetCenter());
      // A map is one item with many places.
      for (int more = 0; is_likely && name.starts_with("Map ") && more < 40; ++more) {
        const ImVec2 share(static_cast<float>(below(100)), static_cast<float>(below(100)));
        points.push_back(item.box.Min + item.box.GetSize() * share / 100);
      }
    }
    return points.empty() ? ImVec2(1, 1) : one_of(points);
  }

  void drag() {
    const ImVec2 start = some_item();
    gui_.drag_between(start, some_item());
  }

  void run_some_action() {
    const Action action = one_of(actions_of(gui_.editor()));
    if (action.enabled && !is_left_alone(action.name)) action.run();
    gui_.frames(3);
  }

  void open_some_record() {
    Kind kind = one_of(std::array{Kind::archetype, Kind::archetype, Kind::list, Kind::animation,
                                  Kind::artifact, Kind::image});
    if (gui_.ui().tree().maps_are_loaded() && below(4) > 0) kind = Kind::map;
    const std::vector<NamedRecord> records = gui_.ui().tree().all(kind);
    if (!records.empty()) gui_.ui().open(place_of(kind, one_of(records).record));
    gui_.frames(3);
  }

  Gui& gui_;
  std::mt19937 random_;
};

int monkey_deeds() { return number_from_environment("ARCSMITH_MONKEY_DEEDS", 400); }

class RandomUse : public Journey, public testing::WithParamInterface<unsigned> {};

// Journey compares the whole tree with its first bytes at the end.
TEST_P(RandomUse, NeverFaultsAndUndoingAllRestoresTheBytes) {
  start_from(samples_folder() + (GetParam() % 4 == 0 ? "/legacy/arch" : "/world"));
  if (GetParam() > 8) {
    const std::string maps = std::string(Fixture::kRoot) + "-maps";
    for (Fixture* each : {&tree, &expected}) each->copy_in(samples_folder() + "/maps", maps);
    gui->editor().change_stack(
        with_folder(gui->editor().stack(), {.root = maps, .holds_maps = true}));
    gui->frames(3);
    gui->settle();
    gui->ui().open(Kind::map, "/emberfen/village");
    gui->ui().map_tools.take_brush("stilt_house");
    if (GetParam() == 12) gui->ui().open(Kind::quest, "emberfen/ReedCrown");
    if (GetParam() == 13) gui->ui().open(Kind::dialog, "/emberfen/osric.msg");
    if (GetParam() == 14) gui->ui().open(Kind::formula, "marsh_tea");
  }
  Monkey monkey(*gui, GetParam());
  const FolderStack folders = gui->editor().stack();
  size_t most_steps = 0;
  // When a job ends changes what is on screen, so a seed does not always reach an edit in time.
  for (int deed = 0; deed < (most_steps == 0 ? 2000 : monkey_deeds()) && !HasFailure(); ++deed) {
    SCOPED_TRACE(testing::Message()
                 << "deed " << deed << " in "
                 << (gui->ui().active_place() ? gui->ui().active_place()->name : ""));
    monkey.act();
    ASSERT_FALSE(gui->shows_any({"A fault in arcsmith"}))
        << gui->shows("A fault in arcsmith").message();
    if (gui->editor().stack() != folders) {
      // Opening other folders ends the undo history, so what was saved until then stays.
      gui->settle();
      expected.disk.files = tree.disk.files;
      return;
    }
    most_steps = std::max(most_steps, gui->ui().workspace().done().size());
  }
  EXPECT_GT(most_steps, 0);
  for (int layer = 0; layer < 3; ++layer) gui->press(ImGuiKey_Escape);
  gui->settle();  // A job may still submit an edit.
  std::vector<Layer> unlocked = gui->ui().tree().layers();
  for (Layer& layer : unlocked) layer.read_only = false;
  gui->editor().workbench()->session().set_layers(unlocked);
  gui->ui().travel(-static_cast<int>(gui->ui().workspace().done().size()));
  gui->frames(2);
  gui->safekeeping().request_save(false);
  gui->settle();
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomUse, testing::Range(1U, 15U));

}  // namespace

}  // namespace arcsmith
