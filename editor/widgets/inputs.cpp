#include "editor/widgets/inputs.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "base/encoding.hpp"
#include "base/numbers.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "edits/fields/bulk_edit.hpp"
#include "game/loot/loot_case.hpp"

namespace arcsmith {
namespace {

int step_integer(ImGuiInputTextCallbackData* data) {
  const std::optional<int64_t> number = data->BufTextLen == 0 ? 0 : parse_integer(data->Buf);
  if (!number || !Width{}.holds(*number)) return 0;
  data->DeleteChars(0, data->BufTextLen);
  data->InsertChars(
      0, std::to_string(*number + (data->EventKey == ImGuiKey_UpArrow ? 1 : -1)).c_str());
  return 0;
}

int note_step(ImGuiInputTextCallbackData* data) {
  *static_cast<int*>(data->UserData) = data->EventKey == ImGuiKey_UpArrow ? -1 : 1;
  return 0;
}

bool input_paragraphs(const char* id, std::string& text, float width) {
  const ImGuiStyle& style = ImGui::GetStyle();
  const float wrap = width - 2 * style.FramePadding.x - style.ScrollbarSize;
  const float needed =
      ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap).y + ImGui::GetFontSize();
  const float height = std::clamp(needed, 3 * ImGui::GetFontSize(), 14 * ImGui::GetFontSize());
  return ImGui::InputTextMultiline(id, &text, {width, height + 2 * style.FramePadding.y},
                                   ImGuiInputTextFlags_NoUndoRedo | ImGuiInputTextFlags_WordWrap);
}

// ImGui lets a hint or a text that is too long run out of its field.
bool input_within(float width, const std::function<bool()>& input) {
  ImGui::SetNextItemWidth(width);
  const ImVec2 corner = canvas().GetClipRectMax();
  ImGui::PushClipRect(canvas().GetClipRectMin(),
                      {std::min(ImGui::GetCursorScreenPos().x + width, corner.x), corner.y}, true);
  const bool result = input();
  ImGui::PopClipRect();
  return result;
}

bool input_line(const char* id, std::string& text, std::string_view hint, InputKind kind,
                float width) {
  ImGuiInputTextFlags flags = ImGuiInputTextFlags_NoUndoRedo;
  if (kind != InputKind::text) flags |= ImGuiInputTextFlags_AutoSelectAll;
  if (kind == InputKind::integer) flags |= ImGuiInputTextFlags_CallbackHistory;
  const FontScope font(kind == InputKind::text ? Font::body : Font::mono);
  ImGui::PushStyleColor(ImGuiCol_TextDisabled, faded(colours().dim, 0.8F));
  const bool edited = input_within(width, [&] {
    return ImGui::InputTextWithHint(id, printable(hint).c_str(), &text, flags, step_integer);
  });
  ImGui::PopStyleColor();
  return edited;
}

// Null unless the field has the keyboard, or had it in the last frame.
Look::Typing* typing_in(ImGuiID id) {
  if (ImGui::GetActiveID() != id && GImGui->ActiveIdPreviousFrame != id) return nullptr;
  if (look().typing.id == id) return &look().typing;
  return look().left.id == id ? &look().left : nullptr;
}

void outline_if_active() {
  if (!ImGui::IsItemActive()) return;
  canvas().AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colours().accent, px(4));
}

// A calculation is pending until it is whole. One that has no number to start from is passed on.
Typed number_typed(const std::string& text, const std::string& operand, bool is_real) {
  const std::optional<double> now = operand.empty() ? 0 : parse_real(operand);
  if (!now && is_arithmetic(text)) return {Typed::Is::value, text};
  const Result<std::string> number = typed_number(text, now.value_or(0), is_real);
  return number ? Typed{Typed::Is::value, *number} : Typed{Typed::Is::pending};
}

}  // namespace

Typed value_input(const char* id, std::string_view value, std::string_view hint, InputKind kind,
                  float width) {
  const ImGuiID own_id = ImGui::GetID(id);
  Look::Typing* typing = typing_in(own_id);
  const std::string before = typing != nullptr ? typing->text : to_utf8(value);
  std::string text = before;
  const bool edited = kind == InputKind::paragraphs ? input_paragraphs(id, text, width)
                                                    : input_line(id, text, hint, kind, width);
  outline_if_active();
  const bool has_keyboard = ImGui::GetActiveID() == own_id;
  if (typing == nullptr && !has_keyboard) return {};
  if (typing == nullptr) {
    look().left = std::exchange(
        look().typing, {own_id, before, before, before.empty() ? std::string(hint) : before});
    typing = &look().typing;
  }
  typing->text = text;
  if (!has_keyboard) typing->id = 0;
  if (!has_keyboard && text.empty() && !typing->at_start.empty()) return {Typed::Is::cleared};
  if (!edited || text == before) return {};
  if (text.empty() || text == typing->at_start) return {Typed::Is::pending};
  if (kind != InputKind::integer && kind != InputKind::real) return {Typed::Is::value, text};
  return number_typed(text, typing->operand, kind == InputKind::real);
}

std::optional<int64_t> drag_number(int64_t number) {
  constexpr float kPixelsPerStep = 6;
  if (ImGui::IsItemHovered() || ImGui::IsItemActive())
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (!ImGui::IsItemActive() || !Width{}.holds(number)) return std::nullopt;
  const auto steps = static_cast<int64_t>(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x /
                                          px(kPixelsPerStep));
  if (steps == 0) return std::nullopt;
  ImGui::ResetMouseDragDelta();
  return number + steps;
}

std::optional<int64_t> percent_bar(const char* id, int64_t value, float width) {
  constexpr float kSnap = 5;
  ImGui::InvisibleButton(id, {std::max(width, 1.0F), ImGui::GetFrameHeight()});
  const ImVec2 centre = ImTrunc((ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2);
  const float reach = std::max(width / 2 - px(6), 1.0F);
  const float knob =
      centre.x + reach * static_cast<float>(std::clamp<int64_t>(value, -100, 100)) / 100;
  const ImU32 fill = ImGui::GetColorU32(value < 0 ? colours().error : colours().added);
  canvas().AddRectFilled(centre - ImVec2(reach, px(3)), centre + ImVec2(reach, px(3)),
                         divider_colour(), px(3));
  canvas().AddRectFilled({std::min(knob, centre.x), centre.y - px(3)},
                         {std::max(knob, centre.x), centre.y + px(3)}, fill);
  canvas().AddRectFilled(centre - px(0, 7), centre + px(1, 7), colours().dim);
  canvas().AddCircleFilled({knob, centre.y}, px(ImGui::IsItemHovered() ? 7 : 6),
                           value == 0 ? colours().dim : fill);
  if (!ImGui::IsItemActive()) return std::nullopt;
  const float percent =
      std::clamp((ImGui::GetMousePos().x - centre.x) / reach * 100, -100.0F, 100.0F);
  const auto snapped = static_cast<int64_t>(std::round(percent / kSnap) * kSnap);
  return snapped != value ? std::optional(snapped) : std::nullopt;
}

SearchInput search_input(const char* id, const char* hint, std::string& text, float width) {
  SearchInput input;
  const std::string before = text;
  input.entered = input_within(width, [&] {
    return ImGui::InputTextWithHint(id, with_icon(icon::kSearch, hint).c_str(), &text,
                                    ImGuiInputTextFlags_EnterReturnsTrue |
                                        ImGuiInputTextFlags_CallbackHistory |
                                        ImGuiInputTextFlags_EscapeClearsAll,
                                    note_step, &input.step);
  });
  outline_if_active();
  input.changed = text != before;
  return input;
}

void focus_next_field() {
  // An item that still has the focus, in a pane that is drawn later, would cancel the request.
  GImGui->NavId = 0;
  ImGui::SetKeyboardFocusHere();
}

void keep_what_was_typed() {
  Look::Typing& typing = look().typing;
  if (typing.id == 0 || typing.id != ImGui::GetActiveID()) return;
  // An empty field has not been applied yet, so it goes back to showing what was.
  if (typing.text.empty()) return stop_typing();
  typing.at_start = typing.text;
}

void stop_typing() {
  ImGui::ClearActiveID();
  GImGui->InputTextDeactivatedState.ID = 0;
  look().typing.id = look().left.id = 0;
}

void offer_drag(const char* what, int number) {
  if (!ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoPreviewTooltip)) return;
  ImGui::SetDragDropPayload(what, &number, sizeof number);
  ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  ImGui::EndDragDropSource();
}

std::optional<int> take_drag(const char* what) {
  if (!ImGui::BeginDragDropTarget()) return std::nullopt;
  const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(what);
  const std::optional<int> number =
      payload != nullptr ? std::optional(*static_cast<const int*>(payload->Data)) : std::nullopt;
  ImGui::EndDragDropTarget();
  return number;
}

std::optional<std::string> take_typed_text() {
  ImGuiIO& io = ImGui::GetIO();
  std::string typed;
  for (const ImWchar character : io.InputQueueCharacters) {
    // Ctrl with Alt is the AltGr of some keyboards.
    if (character < ' ' || character == 0x7F || (io.KeyCtrl && !io.KeyAlt)) continue;
    std::array<char, 5> utf8{};
    ImTextCharToUtf8(utf8.data(), character);
    typed += utf8.data();
  }
  io.InputQueueCharacters.resize(0);
  return typed.empty() ? std::nullopt : std::optional(typed);
}

void number_setting(const char* name, int64_t& number, int64_t least, int64_t most, float width,
                    std::string_view help) {
  dim_caption(name);
  ImGui::SameLine();
  const Typed typed = value_input(fmt::format("##{}", name).c_str(), std::to_string(number), "",
                                  InputKind::integer, width);
  tooltip(help);
  if (typed.is == Typed::Is::nothing) return;
  if (const auto parsed = parse_integer(look().typing.text))
    number = std::clamp(*parsed, least, most);
}

void draw_difficulty(Ui& ui) {
  int64_t difficulty = ui.difficulty;
  number_setting(
      "Difficulty", difficulty, 0, LootCase::kMostDifficulty, px(52),
      "The difficulty of the map on which the loot is rolled. Harder maps give better loot.");
  ui.difficulty = static_cast<int>(difficulty);
}

}  // namespace arcsmith
