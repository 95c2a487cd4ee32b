#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/shell/editor.hpp"
#include "tests/editor/support/screen.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {

// The editor without a window, driven by mouse and keyboard. Any misuse of ImGui fails the test.
class Gui {
 public:
  static constexpr const char* kSettingsFile = "/config/settings.json";
  static constexpr const char* kStateFolder = "/state/arcsmith";
  static constexpr const char* kSampleFolder = "/samples/world";

  // An item by its label or id, or else a drawn text. With `beside`, the first in the row of that
  // text.
  struct Target {
    Target(const char* its_name) : name(its_name) {}
    Target(std::string its_name, std::string in_row_of = "")
        : name(std::move(its_name)), beside(std::move(in_row_of)) {}
    std::string name;
    std::string beside;
  };

  // With no folders it shows the welcome screen.
  explicit Gui(Fixture& tree, const std::vector<std::string>& folders = {Fixture::kRoot},
               ImVec2 size = {1440, 900});
  // On any disk, with the thread that the program has for it, and without settings.
  Gui(Disk& disk, const std::vector<std::string>& folders, std::string state_folder);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  void frames(int count = 1);
  // Draws until no job runs.
  void settle();
  void let_time_pass(float seconds);

  void hover(const Target& target);
  void hover_at(ImVec2 point) { move_mouse(point); }
  void click(const Target& target);
  void click_at(ImVec2 point);
  void click_with(ImGuiKey modifier, const Target& target);
  void right_click(const Target& target) { right_click_at(point_on(target)); }
  void right_click_at(ImVec2 point);
  void double_click(const Target& target) { double_click_at(point_on(target)); }
  void double_click_at(ImVec2 point);
  // Paths on the fixture's disk, let go where the mouse is.
  void drop_files(std::vector<std::string> paths);
  void drag(const Target& from, const Target& to);
  void drag_by(const Target& from, ImVec2 distance);
  void drag_between(ImVec2 start, ImVec2 end);
  void scroll(const Target& over, float notches);
  void press(ImGuiKeyChord keys);
  void write(const std::string& text);
  // Replaces what is in a field, one key at a time, and presses Enter.
  void type(const Target& field, const std::string& text);
  // Ctrl+P, the name, Enter.
  void go_to(const std::string& name);

  // Whether any drawn text contains this.
  testing::AssertionResult shows(const std::string& text) const;
  // The same for several, and quick as it explains nothing.
  bool shows_any(std::initializer_list<std::string_view> texts) const;
  // All text in the row of the first that reads `text`, from it to the right, joined by " | ".
  // It waits for jobs first, as figures arrive from them.
  std::string row_of(const std::string& text);
  bool has(const Target& target) const { return find(target).has_value(); }
  bool is_enabled(const Target& target) const;
  ImVec2 point_on(const Target& target) const;

  Editor& editor() { return *editor_; }
  Ui& ui() { return editor_->workbench()->ui(); }
  ShellState& shell() { return editor_->workbench()->shell(); }
  Safekeeping& safekeeping() { return editor_->workbench()->safekeeping(); }
  // The file as it is in the editor.
  std::string text_of(const std::string& path);
  const Screen& screen() const { return screen_; }

 private:
  void start(const std::vector<std::string>& folders, ImVec2 size);
  static bool is_in_reach(const ImRect& box);
  std::optional<Screen::Item> find(const Target& target) const;
  std::optional<ImRect> find_text(const std::string& text) const;

  void move_mouse(ImVec2 to);
  void set_button(bool down);
  std::string everything_shown() const;

  Screen screen_;
  std::unique_ptr<Textures> textures_;
  Platform platform_;
  std::unique_ptr<Editor> editor_;
};

}  // namespace arcsmith
