#pragma once

#include <imgui_internal.h>

#include <optional>

#include "editor/context/ui.hpp"
#include "search/line_completion.hpp"

namespace arcsmith {

// The list of keys or values under the caret of a text.
class TextCompleter {
 public:
  // Unless it is `asked` for, it shows only once a word is begun, and leaves Enter to the text.
  void open(bool asked);
  void close();
  bool is_shown() const { return !found_.choices.empty(); }
  // Call while the text has the keyboard, and is as in the file.
  void update(const Ui& ui, const File& file, uint32_t caret);

  struct Input {
    bool is_taken = false;  // The text must not act on this frame's keys or click too.
    std::optional<Splice> chosen;
  };
  Input take_input();
  // Under or over the line whose word starts at `word`, and inside `room`.
  void paint(Ui& ui, const ImRect& word, const ImRect& room);
  Span replaced() const { return found_.replaced; }

 private:
  LineCompletions found_;
  std::pair<FilePtr, uint32_t> found_for_;
  ImRect box_;
  int cursor_ = 0;
  int first_row_ = 0;
  bool is_open_ = false;
  bool is_asked_ = false;
};

}  // namespace arcsmith
