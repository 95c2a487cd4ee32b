#pragma once

#include <memory>

#include "editor/context/ui.hpp"

namespace arcsmith {

class TextEditor;

// A file as text that can be typed in and searched. Lines count from 1.
class TextPanel {
 public:
  TextPanel();
  TextPanel(const TextPanel&) = delete;
  TextPanel& operator=(const TextPanel&) = delete;
  ~TextPanel();

  // Lines outside `subject` are dimmed, unless it is empty. `lit_line` is that of the field in use.
  void draw(Ui& ui, const File& file, Span subject, int lit_line);
  void scroll_to(int line);
  void open_search();
  // Whether the text or its search had the focus when it was last drawn, if that was just now.
  bool has_focus() const;
  // Takes the requests for a definition or for uses, if the caret is on a name.
  void answer_for_name(Ui& ui, const File& file) const;
  // The line that the caret is on, or 0 while the panel lacks the keyboard.
  int caret_line() const;

 private:
  // Apart, so that the many views with a text do not compile all that it is made of.
  std::unique_ptr<TextEditor> editor_;
  int focused_in_frame_ = -2;
};

}  // namespace arcsmith
