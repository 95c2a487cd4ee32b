#include "editor/shared/text/text_keys.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/widgets/inputs.hpp"

namespace arcsmith {
namespace {

// Alt belongs to the window's shortcuts.
bool text_key(ImGuiKey key) { return !ImGui::GetIO().KeyAlt && ImGui::IsKeyPressed(key); }
bool text_shortcut(ImGuiKey key) {
  return ImGui::GetIO().KeyMods == ImGuiMod_Ctrl && text_key(key);
}

// With no selection, that is the caret's line.
Span copy_to_clipboard(const TextBuffer& buffer) {
  const Span span = buffer.selection().empty() ? buffer.whole_line(buffer.line_of(buffer.caret()))
                                               : buffer.selection();
  ImGui::SetClipboardText(to_utf8(buffer.text(span)).c_str());
  return span;
}

// Before the line's first word, or at its very start if the caret is there already.
uint32_t home_of_caret(const TextBuffer& buffer) {
  const Span line = buffer.span_of(buffer.line_of(buffer.caret()));
  const uint32_t word =
      line.end - static_cast<uint32_t>(trim_left(buffer.text(line), kBlanks).size());
  return buffer.caret() == word ? line.begin : word;
}

std::optional<uint32_t> place_along_line(const TextBuffer& buffer) {
  const ImGuiIO& io = ImGui::GetIO();
  if (text_key(ImGuiKey_Home)) return io.KeyCtrl ? 0 : home_of_caret(buffer);
  if (text_key(ImGuiKey_End))
    return buffer.span_of(io.KeyCtrl ? buffer.line_count() - 1 : buffer.line_of(buffer.caret()))
        .end;
  const bool forward = text_key(ImGuiKey_RightArrow);
  if (!forward && !text_key(ImGuiKey_LeftArrow)) return std::nullopt;
  if (buffer.selection().empty() || io.KeyShift) return buffer.beside_caret(forward, io.KeyCtrl);
  return forward ? buffer.selection().end : buffer.selection().begin;
}

}  // namespace

void TextKeys::claim(ImGuiID owner) {
  ImGuiContext& context = *GImGui;
  for (const ImGuiDir direction : {ImGuiDir_Left, ImGuiDir_Right, ImGuiDir_Up, ImGuiDir_Down})
    context.ActiveIdUsingNavDirMask |= 1U << static_cast<unsigned>(direction);
  for (const ImGuiKey key : {ImGuiKey_Home, ImGuiKey_End, ImGuiKey_Enter, ImGuiKey_KeypadEnter,
                             ImGuiKey_Space, ImGuiKey_Escape})
    ImGui::SetKeyOwner(key, owner);
  for (const ImGuiKey key : {ImGuiKey_Tab, ImGuiKey_PageUp, ImGuiKey_PageDown}) {
    if (!context.IO.KeyCtrl) ImGui::SetKeyOwner(key, owner);
  }
  // With text input on, letters and other keys arrive in the order that they were typed.
  context.PlatformImeData.WantTextInput = true;
  context.WantTextInputNextFrame = 1;
}

uint32_t TextKeys::lines_away(const TextBuffer& buffer, int lines) {
  const int from = buffer.line_of(buffer.caret());
  const Span here = buffer.span_of(from);
  if (column_for_ != buffer.caret())
    column_ = column_of(buffer.text(here), buffer.caret() - here.begin);
  const Span there = buffer.span_of(std::clamp(from + lines, 0, buffer.line_count() - 1));
  column_for_ = there.begin + offset_of_column(buffer.text(there), static_cast<float>(column_));
  return *column_for_;
}

bool TextKeys::move(TextBuffer& buffer, int lines_in_page) {
  if (text_shortcut(ImGuiKey_C)) copy_to_clipboard(buffer);
  if (text_shortcut(ImGuiKey_A)) {
    buffer.select({0, static_cast<uint32_t>(buffer.bytes().size())});
    return true;
  }
  int lines = 0;
  if (text_key(ImGuiKey_UpArrow)) --lines;
  if (text_key(ImGuiKey_DownArrow)) ++lines;
  if (text_key(ImGuiKey_PageUp)) lines -= lines_in_page;
  if (text_key(ImGuiKey_PageDown)) lines += lines_in_page;
  if (lines != 0) buffer.move_to(lines_away(buffer, lines), ImGui::GetIO().KeyShift);
  const std::optional<uint32_t> place = place_along_line(buffer);
  if (place) buffer.move_to(*place, ImGui::GetIO().KeyShift);
  return lines != 0 || place;
}

std::optional<std::string> TextKeys::edit(TextBuffer& buffer) {
  if (const bool forward = text_key(ImGuiKey_Delete); forward || text_key(ImGuiKey_Backspace)) {
    if (buffer.selection().empty())
      buffer.move_to(buffer.beside_caret(forward, ImGui::GetIO().KeyCtrl), true);
    return "";
  }
  if (text_key(ImGuiKey_Enter) || text_key(ImGuiKey_KeypadEnter)) {
    const uint32_t at = buffer.selection().begin;
    const uint32_t line = buffer.span_of(buffer.line_of(at)).begin;
    return "\n" + std::string(indent_at(buffer.bytes(), at).substr(0, at - line));
  }
  if (ImGui::GetIO().KeyMods == 0 && text_key(ImGuiKey_Tab)) return "\t";
  if (text_shortcut(ImGuiKey_X)) {
    buffer.select(copy_to_clipboard(buffer));
    return "";
  }
  const char* pasted = text_shortcut(ImGuiKey_V) ? ImGui::GetClipboardText() : nullptr;
  return pasted != nullptr && *pasted != 0 ? pasted : take_typed_text();
}

}  // namespace arcsmith
