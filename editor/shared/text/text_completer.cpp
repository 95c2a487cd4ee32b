#include "editor/shared/text/text_completer.hpp"

#include <algorithm>

#include "editor/widgets/labels.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

constexpr int kCompletionRows = 7;

float completion_row_height() { return px(28); }

}  // namespace

void TextCompleter::open(bool asked) {
  is_open_ = true;
  is_asked_ = asked;
  found_for_ = {};
}

void TextCompleter::close() { *this = {}; }

void TextCompleter::update(const Ui& ui, const File& file, uint32_t caret) {
  const std::pair wanted(file.shared_from_this(), caret);
  if (!is_open_ || found_for_ == wanted) return;
  found_for_ = wanted;
  found_ = completions_at(ui.tree(), file, caret);
  cursor_ = first_row_ = 0;
  const std::string_view typed = file.text(found_.replaced);
  const bool is_complete = found_.choices.size() == 1 && found_.choices.front().text == typed;
  if (!is_asked_ && (caret == found_.replaced.begin || is_complete || parse_real(typed)))
    found_.choices.clear();
}

TextCompleter::Input TextCompleter::take_input() {
  if (!is_shown()) return {};
  const int count = static_cast<int>(found_.choices.size());
  const bool down = ImGui::IsKeyPressed(ImGuiKey_DownArrow);
  if (down || ImGui::IsKeyPressed(ImGuiKey_UpArrow)) {
    cursor_ = (cursor_ + count + (down ? 1 : -1)) % count;
    first_row_ = std::clamp(first_row_, std::max(cursor_ - kCompletionRows + 1, 0), cursor_);
    is_asked_ = true;
    return {true};
  }
  const ImVec2 mouse = ImGui::GetMousePos();
  const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left) && box_.Contains(mouse);
  if (clicked) {
    const auto row = static_cast<int>((mouse.y - box_.Min.y) / completion_row_height());
    cursor_ = std::min(first_row_ + row, count - 1);
  }
  Input input{ImGui::IsKeyPressed(ImGuiKey_Escape)};
  if (clicked || ImGui::IsKeyPressed(ImGuiKey_Tab) ||
      (is_asked_ && ImGui::IsKeyPressed(ImGuiKey_Enter))) {
    input = {true, Splice{found_.replaced, found_.choices[cursor_].text}};
  }
  if (input.is_taken) close();
  return input;
}

void TextCompleter::paint(Ui& ui, const ImRect& word, const ImRect& room) {
  const int rows = std::min(static_cast<int>(found_.choices.size()), kCompletionRows);
  const float height = completion_row_height();
  const ImVec2 size{std::min(px(320), room.GetWidth() - px(8)), height * static_cast<float>(rows)};
  const bool fits_below = word.Max.y + size.y <= room.Max.y || word.Min.y - size.y < room.Min.y;
  box_.Min = {std::min(word.Min.x - px(8), room.Max.x - size.x - px(4)),
              fits_below ? word.Max.y + px(2) : word.Min.y - size.y - px(2)};
  box_.Max = box_.Min + size;
  canvas().AddRectFilled(box_.Min, box_.Max, colours().control, px(4));
  canvas().AddRect(box_.Min, box_.Max, faded(colours().dim, 0.5F), px(4));
  for (int row = 0; row < rows; ++row) {
    const LineCompletion& choice = found_.choices[first_row_ + row];
    ImVec2 min = box_.Min + ImVec2(0, height * static_cast<float>(row));
    const ImVec2 max{box_.Max.x - px(8), min.y + height};
    const bool is_cursor = first_row_ + row == cursor_;
    if (is_cursor)
      canvas().AddRectFilled(min, max + px(8, 0), faded(colours().accent, 0.2F), px(4));
    if (choice.kind) {
      paint_thumbnail(ui, face_for_name(ui.tree(), *choice.kind, choice.word), min + px(2, 2),
                      height - px(4), icon_of(*choice.kind));
    }
    min.x += px(choice.kind ? 32 : 8);
    paint_text(min, max, choice.word, 0, Font::mono);
    min.x += text_width(choice.word, Font::mono) + px(12);
    if (min.x + px(24) < max.x) {
      paint_text_right(min, max, is_cursor && choice.detail.empty() ? "Tab" : choice.detail,
                       colours().dim, Font::caption);
    }
  }
}

}  // namespace arcsmith
