#pragma once

#include <imgui.h>

#include <cstdint>
#include <string>

namespace arcsmith {

// The field in which the cells of a Table are typed.
class CellInput {
 public:
  enum class Ends : uint8_t { not_yet, cancelled, stays, down, right };

  // It also takes the characters that are typed in this frame.
  void open(std::string text);
  bool is_open() const { return frames_open_ >= 0; }
  void close() { frames_open_ = -1; }
  const std::string& text() const { return text_; }

  // Over the cell. Unless it is `not_yet`, the input has closed.
  Ends draw(ImVec2 min, ImVec2 size);

 private:
  Ends ending(bool has_keyboard) const;

  std::string text_;
  int frames_open_ = -1;
  bool had_keyboard_ = false;
};

}  // namespace arcsmith
