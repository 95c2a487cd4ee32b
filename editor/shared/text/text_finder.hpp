#pragma once

#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "editor/context/ui.hpp"
#include "editor/shared/text/text_buffer.hpp"

namespace arcsmith {

// The bar over a text that finds and replaces. Case counts only while it replaces.
// A match is shown by selecting it.
class TextFinder {
 public:
  enum class Did : uint8_t { nothing, select, close };

  // It starts from the selection, if that is within one line.
  void open(const TextBuffer& buffer);
  bool is_open() const { return is_open_; }
  Did draw(Ui& ui, const File& file, TextBuffer& buffer, bool can_replace);
  // Selects the next or the previous match, round the file's ends. False if there is none.
  bool step(const File& file, TextBuffer& buffer, bool forward);
  // The matches that start in the span. None while the bar is closed.
  std::span<const Span> matches_in(const File& file, Span span);

 private:
  const std::vector<Span>& matches(const File& file);
  bool select_from(const File& file, TextBuffer& buffer, uint32_t offset);
  void draw_replace(Ui& ui, const File& file, const TextBuffer& buffer);

  std::string wanted_;
  std::string replacement_;
  Derived<std::string, FilePtr> lower_case_;
  Derived<std::vector<Span>, std::tuple<FilePtr, std::string, bool>> matches_;
  bool is_open_ = false;
  bool wants_keyboard_ = false;
  bool shows_replace_ = false;
  bool has_replaced_one_ = false;
};

}  // namespace arcsmith
