#pragma once

#include <algorithm>
#include <functional>
#include <string_view>

#include "editor/context/ui.hpp"
#include "editor/shared/text/text_editor.hpp"

namespace arcsmith {

// For a view: whether a shortcut is meant for it, as no pane around the tabs has the focus.
bool document_has_focus();

// A banner for each problem of the file as a whole, with its fix. False if it has none.
bool draw_whole_file_problems(Ui& ui, const Origin& file);

// What the views of a record share: the heading, the banners about its file, and the text beside
// its form.
class DocumentFrame {
 public:
  enum class Mode : uint8_t { form, both, text };
  struct Subject {
    std::string face;
    std::string what;  // Such as "Monster".
    Span span;         // Empty if the record is gone from the text.
    int lit_line = 0;
    const File* excerpt = nullptr;  // Of a map, with all its objects. The map then keeps no parse.
  };

  explicit DocumentFrame(Mode mode) : mode_(mode) {}

  // With no `draw_form` there is only the text.
  void draw(Ui& ui, Place& place, const Subject& subject, const std::function<void()>& draw_form);
  // For a record that the text no longer defines.
  void draw_gone(Ui& ui, Place& place);
  // For a record that has no text, and perhaps no file.
  void draw_without_text(Ui& ui, const Place& place, const Subject& subject,
                         const std::function<void()>& draw_form);
  void show_text(bool shows) { mode_ = shows ? std::max(mode_, Mode::both) : Mode::form; }
  bool shows_text() const { return mode_ != Mode::form; }
  void scroll_text_to(int line) { text_.scroll_to(line); }
  int caret_line() const { return text_.caret_line(); }

 private:
  void draw_heading(Ui& ui, const Place& place, const Subject& subject, bool has_modes);
  Mode shown_mode(bool has_form) const;

  Mode mode_;
  TextEditor text_;
  Derived<const SyntaxProblem*, FilePtr> syntax_error_;
  float text_width_ = 248;
  bool is_wide_ = true;
  bool has_scrolled_ = false;
};

}  // namespace arcsmith
