#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "editor/context/look.hpp"
#include "editor/context/platform.hpp"
#include "editor/shell/folder_picker.hpp"
#include "editor/shell/input_pause.hpp"
#include "editor/shell/palette.hpp"
#include "editor/shell/welcome.hpp"
#include "editor/shell/workbench.hpp"
#include "editor/stored/layouts.hpp"
#include "editor/stored/settings.hpp"

namespace arcsmith {

// The whole program but its window. It draws into the current ImGui context.
class Editor {
 public:
  explicit Editor(const Platform& platform);
  ~Editor();

  // Before each ImGui::NewFrame(). `monitor_scale` is 1 on an ordinary screen.
  void prepare_frame(float monitor_scale);
  void draw_frame();
  // Those about the folders, the settings and faults.
  void draw_banners();

  // These ask first if there is unsaved work.
  void open_folders(std::vector<std::string> folders) { open_wanted({std::move(folders)}); }
  void open_wanted(WantedFolders wanted);
  // Opens the user's own copy of the samples, which is made the first time.
  void open_samples();
  // The tabs stay. If only locks change, nothing is loaded and nothing is asked.
  void change_stack(FolderStack stack);
  void open_stack(FolderStack stack);
  void reload();
  void close_folders();
  void quit();

  // Folders open, and images lead to a new archetype or replace a frame.
  void drop_files(std::vector<std::string> paths);
  void pick_folder(FolderPicker::Purpose purpose = FolderPicker::Purpose::open);
  void open_palette() { palette_.open(); }
  void change_settings(const std::function<void(Settings&)>& change);

  const Platform& platform() const { return platform_; }
  const Result<Texture>& logo() const { return logo_; }
  const Settings& settings() const { return settings_; }
  // These two are null on the welcome screen.
  Workbench* workbench() const { return workbench_.get(); }
  Ui* ui() const { return workbench_ ? &workbench_->ui() : nullptr; }
  bool is_saving() const { return workbench_ && workbench_->safekeeping().is_saving(); }
  const FolderStack& stack() const { return stack_; }
  std::vector<std::string> folders() const { return content_roots(stack_); }
  bool has_quit() const { return has_quit_; }
  std::string window_title() const;

 private:
  void survive_faults_of(const std::function<void()>& work);
  void draw_window();
  void draw_unsaved_question();
  void follow_answer();
  void use_picked(FolderPicker::Picked picked);
  void leave_for(std::function<void()> next);
  void load_folders(WantedFolders wanted);
  void offer_variant();
  void offer_top();
  void load_with_same_tabs(const FolderStack& stack);
  void load_stack(const KeptLayout& layout, Layouts& layouts);
  void change_locks(const FolderStack& stack);
  Layouts layouts_with_present() const;
  void report(const Result<>& outcome);

  const Platform& platform_;
  Result<Texture> logo_;
  Look look_;
  Settings settings_;
  FolderStack stack_;
  std::vector<std::string> variant_;  // The folders to offer in place of those that are open.
  std::string top_;                   // Likewise, if the open folder is only a part of it.
  std::unique_ptr<Workbench> workbench_;

  Welcome welcome_;
  FolderPicker picker_;
  Palette palette_;
  InputPause pause_;
  std::function<void()> leaving_;  // What to do once no unsaved work is in the way.
  std::function<void()> before_next_frame_;
  enum class Answer : uint8_t { none, save, saving, discard } answer_ = Answer::none;
  std::string notice_;
  std::string load_failure_;        // As a notice, it goes once a folder opens.
  bool has_drawn_banners_ = false;  // In this frame.
  bool has_quit_ = false;
};

// In actions.cpp. The actions are as they are in this frame; true if the keys of one were pressed.
std::vector<Action> actions_of(Editor& editor);
bool run_shortcuts(Editor& editor);

// In bars.cpp. The top has the menus, the way to the palette, Undo, Redo and Save.
void draw_top_bar(Editor& editor);
// True if the count of problems was clicked.
bool draw_status_bar(Editor& editor);

}  // namespace arcsmith
