#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "editor/shell/editor.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcsmith {

// All that the real program does but for OpenGL: the real disk and its thread, decoded images, and
// every frame's vertices.
class WindowlessEditor {
 public:
  explicit WindowlessEditor(const std::string& folder, const std::vector<std::string>& maps = {});
  WindowlessEditor(const WindowlessEditor&) = delete;
  WindowlessEditor& operator=(const WindowlessEditor&) = delete;
  ~WindowlessEditor();

  // These return the CPU seconds that this thread spent on the slowest frame.
  double frames(int count);
  double press(ImGuiKeyChord keys);
  double write(char character);
  // Draws until no job runs.
  double settle();

  // The CPU seconds of all threads until this holds.
  double work_until(const std::function<bool()>& is_done, double* slowest_frame = nullptr);

  void click(ImVec2 point);

  Ui& ui() { return editor_->workbench()->ui(); }
  ShellState& shell() { return editor_->workbench()->shell(); }
  bool is_saving() const { return editor_->is_saving(); }
  bool is_open() const { return editor_->workbench() != nullptr; }
  // How often another thread has asked for a frame.
  int wakes() const { return wakes_; }

 private:
  TemporaryFolder home_;
  std::unique_ptr<Disk> disk_;
  std::unique_ptr<Textures> textures_;
  std::atomic<int> wakes_ = 0;
  Platform platform_;
  std::unique_ptr<Editor> editor_;
};

}  // namespace arcsmith
