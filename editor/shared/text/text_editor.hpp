#pragma once

#include <vector>

#include "editor/shared/text/text_completer.hpp"
#include "editor/shared/text/text_finder.hpp"
#include "editor/shared/text/text_grid.hpp"
#include "editor/shared/text/text_keys.hpp"

namespace arcsmith {

// A file as text that can be typed in and searched. Lines count from 1.
//
// ImGui's own text field would hold a converted copy of the whole file and measure all of it in
// each frame; this edits the bytes and looks only at the lines in view.
class TextEditor {
 public:
  // Lines outside `subject` are dimmed, unless it is empty. `lit_line` is that of the field in use.
  void draw(Ui& ui, const File& file, Span subject, int lit_line);
  void scroll_to(int line) { line_to_show_ = line; }
  void open_search() { wants_search_ = true; }
  // Whether the text or its search had the focus when it was last drawn, if that was just now.
  bool has_focus() const { return focused_in_frame_ + 1 >= ImGui::GetFrameCount(); }
  // Takes the requests for a definition or for uses, if the caret is on a name.
  void answer_for_name(Ui& ui, const File& file) const;
  // The line that the caret is on, or 0 while the text lacks the keyboard.
  int caret_line() const {
    return has_focus() && has_keyboard_ ? buffer_.line_of(buffer_.caret()) + 1 : 0;
  }

 private:
  void follow(const File& file, Span subject);
  void follow_lit_line(int lit_line);
  void draw_search(Ui& ui, const File& file);
  void draw_lines(Ui& ui, const File& file, Span subject, int lit_line);
  ImGuiID item_id() const;
  void take_keyboard();
  void handle_input(Ui& ui, const File& file);
  void handle_mouse(Ui& ui, const File& file, bool hovered);
  void handle_keys(Ui& ui, const File& file);
  void write(Ui& ui, const File& file, std::string_view utf8);
  void note_caret_move();

  // In text_painting.cpp.
  void paint(Ui& ui, const File& file, Span subject, int lit_line);
  void paint_backdrop(const File& file, int line);

  FilePtr loaded_;
  uint32_t subject_begin_ = 0;
  TextBuffer buffer_;
  TextGrid grid_;
  TextKeys keys_;
  TextFinder finder_;
  TextCompleter completer_;
  Derived<std::vector<int>, std::pair<FilePtr, FilePtr>> changed_lines_;
  Span link_;  // The name under the pointer, while Ctrl is held.
  int line_to_show_ = 0;
  int last_lit_line_ = 0;
  int focused_in_frame_ = -2;
  // Part of the item's id. An undo step lasts as long as one id has the keyboard.
  int undo_step_ = 0;
  bool step_has_edits_ = false;
  bool is_ahead_ = false;  // The buffer has edits that the file has not.
  bool is_text_ = true;
  bool has_keyboard_ = false;
  bool wants_keyboard_ = false;
  bool wants_search_ = false;
  bool is_selecting_ = false;
};

}  // namespace arcsmith
