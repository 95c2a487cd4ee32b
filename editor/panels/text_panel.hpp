#pragma once

#include <string>
#include <vector>

#include "ui.hpp"

namespace arcsmith {

// A file as text that can be typed in, with line numbers, colours and marks for changes.
class TextPanel {
 public:
  // Lines outside `subject` are dimmed, unless it is empty. `lit_line` is that of the field in use.
  void draw(Ui& ui, const File& file, Span subject, int lit_line);
  void scroll_to(int line) { line_to_show_ = line; }
  // The line that the caret is on, or 0 while the panel lacks the keyboard.
  int caret_line() const { return caret_line_; }

 private:
  // How the file's bytes were turned into the UTF-8 with LF line ends that ImGui edits.
  enum class Encoding : uint8_t { utf8, latin1, binary };

  void load(const File& file);
  void submit(Ui& ui, const File& file) const;
  void paint(const LiveCheck& check, const File& file, ImVec2 origin, ImVec2 scroll, Span subject,
             int lit_line) const;

  FilePtr loaded_;
  Encoding encoding_ = Encoding::utf8;
  std::string text_;
  bool is_typed_in_ = false;  // Since it was loaded.
  Derived<std::vector<int>, std::pair<FilePtr, FilePtr>> changed_lines_;
  const std::vector<int>* marks_ = nullptr;
  float gutter_ = 0;
  int caret_line_ = 0;
  int line_to_show_ = 0;
  int last_lit_line_ = 0;
  int first_visible_line_ = 1;
  int visible_lines_ = 0;
};

}  // namespace arcsmith
