#pragma once

#include <imgui.h>

#include <optional>
#include <string>

#include "editor/shared/text/text_buffer.hpp"

namespace arcsmith {

// What the keyboard does to a text.
class TextKeys {
 public:
  // Keeps ImGui from using the same keys to move between items. Call in each frame.
  static void claim(ImGuiID owner);

  // Handles the keys that move the caret, select or copy. True if a key moved the caret or
  // selection.
  bool move(TextBuffer& buffer, int lines_in_page);
  // What is to replace the selection, in UTF-8. A key that deletes first selects what goes.
  static std::optional<std::string> edit(TextBuffer& buffer);

 private:
  uint32_t lines_away(const TextBuffer& buffer, int lines);

  // Up and Down keep their column across shorter lines, as long as the caret is at `column_for_`.
  int column_ = 0;
  std::optional<uint32_t> column_for_;
};

}  // namespace arcsmith
