#include "editor/shared/text/text_grid.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "editor/context/look.hpp"

namespace arcsmith {
namespace {

constexpr float kLinesPerNotch = 3;

float text_margin() { return px(6); }

// True while it is dragged.
bool text_scroll_bar(const char* name, const ImRect& box, ImGuiAxis axis, ImS64& scroll, float room,
                     ImS64 content) {
  const auto shown = static_cast<ImS64>(room);
  scroll = std::clamp<ImS64>(scroll, 0, std::max<ImS64>(content - shown, 0));
  return content > shown && shown > 0 &&
         ImGui::ScrollbarEx(box, ImGui::GetID(name), axis, &scroll, shown, content);
}

}  // namespace

void TextGrid::lay_out(const TextBuffer& buffer) {
  box_ = {ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize()};
  box_.Max.x = std::max(box_.Max.x - ImGui::GetStyle().ScrollbarSize, box_.Min.x + 1);
  cell_width_ = ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), FLT_MAX, 0, "0").x;
  const int top_line = first_line();
  const auto height = static_cast<int>(ImGui::GetFontSize() + px(1));
  if (height != line_height_) scroll_y_ = ImS64{top_line} * height;
  line_height_ = height;
  const size_t digits = std::to_string(std::max(buffer.line_count(), 99)).size();
  gutter_ = std::round(cell_width_ * static_cast<float>(digits)) + px(20);
}

int TextGrid::lines_in_page() const {
  return std::max(static_cast<int>(box_.GetHeight() - 2 * text_margin()) / line_height_, 1);
}

int TextGrid::columns_shown() const {
  return 1 + static_cast<int>((static_cast<float>(scroll_x_) + box_.GetWidth()) / cell_width_);
}

bool TextGrid::scroll(const TextBuffer& buffer) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && !io.KeyCtrl) {
    const float notch = kLinesPerNotch * static_cast<float>(line_height_);
    (io.KeyShift ? scroll_x_ : scroll_y_) -= static_cast<ImS64>(io.MouseWheel * notch);
    scroll_x_ -= static_cast<ImS64>(io.MouseWheelH * notch);
  }
  const float bar = ImGui::GetStyle().ScrollbarSize;
  const bool down = text_scroll_bar(
      "##Scroll down", {{box_.Max.x, box_.Min.y}, box_.Max + ImVec2(bar, 0)}, ImGuiAxis_Y,
      scroll_y_, box_.GetHeight() - 2 * text_margin(), ImS64{buffer.line_count()} * line_height_);
  // A file without line ends is one line, of which the bar then reaches only the next stretch.
  constexpr size_t kColumnsBeyondView = 2000;
  constexpr size_t kMostBytesInCharacter = 4;
  const size_t measured = (columns_shown() + kColumnsBeyondView) * kMostBytesInCharacter;
  int widest = 0;
  const int last = std::min(first_line() + lines_in_page() + 1, buffer.line_count());
  for (int line = first_line(); line < last; ++line)
    widest = std::max(widest, column_of(buffer.text(buffer.span_of(line)), measured));
  const bool across = text_scroll_bar(
      "##Scroll across", {{text_left(), box_.Max.y - bar}, box_.Max}, ImGuiAxis_X, scroll_x_,
      box_.Max.x - text_left(), static_cast<ImS64>(static_cast<float>(widest + 2) * cell_width_));
  return down || across;
}

void TextGrid::reveal(const TextBuffer& buffer, uint32_t offset) {
  const int line = buffer.line_of(offset);
  scroll_y_ = std::clamp(scroll_y_, ImS64{std::max(line + 1 - lines_in_page(), 0)} * line_height_,
                         ImS64{line} * line_height_);
  const float x = box_of(buffer, line, {offset, offset}).Min.x;
  scroll_x_ += static_cast<ImS64>(std::max(x + 2 * cell_width_ - box_.Max.x, 0.0F) +
                                  std::min(x - text_left(), 0.0F));
}

void TextGrid::bring_to_top(int line) { scroll_y_ = ImS64{std::max(line - 3, 0)} * line_height_; }

ImRect TextGrid::row_of(int line) const {
  const float top =
      box_.Min.y + text_margin() + static_cast<float>(ImS64{line} * line_height_ - scroll_y_);
  return {box_.Min.x, top, box_.Max.x, top + static_cast<float>(line_height_)};
}

ImRect TextGrid::box_of(const TextBuffer& buffer, int line, Span span) const {
  const Span text = buffer.span_of(line);
  const auto left_of = [&](uint32_t offset) {
    const int column = column_of(buffer.text(text), std::max(offset, text.begin) - text.begin) +
                       (offset > text.end ? 1 : 0);
    return text_left() + std::round(static_cast<float>(column) * cell_width_) -
           static_cast<float>(scroll_x_);
  };
  const ImRect row = row_of(line);
  return {left_of(span.begin), row.Min.y, left_of(span.end), row.Max.y};
}

uint32_t TextGrid::offset_at(const TextBuffer& buffer, ImVec2 point) const {
  const ImS64 y = scroll_y_ + static_cast<ImS64>(point.y - box_.Min.y - text_margin());
  const Span text = buffer.span_of(
      static_cast<int>(std::clamp<ImS64>(y / line_height_, 0, buffer.line_count() - 1)));
  const float column = (point.x - text_left() + static_cast<float>(scroll_x_)) / cell_width_;
  return text.begin + static_cast<uint32_t>(offset_of_column(buffer.text(text), column));
}

}  // namespace arcsmith
