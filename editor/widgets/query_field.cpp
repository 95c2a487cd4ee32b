#include "editor/widgets/query_field.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "search/catalog.hpp"

namespace arcsmith {

QueryScope query_scope(const Ui& ui, std::span<const CatalogRow> rows) {
  return {&ui.tree(), rows, UnsavedRows(ui.workspace().unsaved())};
}

void QueryField::take(size_t suggestion) {
  if (suggestion < offered_.suggestions.size()) taken_ = offered_.suggestions[suggestion].query;
}

int QueryField::on_key(ImGuiInputTextCallbackData* data) {
  QueryField& field = *static_cast<QueryField*>(data->UserData);
  if (data->EventFlag == ImGuiInputTextFlags_CallbackHistory)
    field.step_ = data->EventKey == ImGuiKey_UpArrow ? -1 : 1;
  if (data->EventFlag == ImGuiInputTextFlags_CallbackCompletion) field.take(field.lit_);
  if (const std::optional<std::string> taken = std::exchange(field.taken_, std::nullopt)) {
    data->DeleteChars(0, data->BufTextLen);
    data->InsertChars(0, taken->c_str());
    data->SelectionStart = data->SelectionEnd = data->CursorPos = data->BufTextLen;
  }
  return 0;
}

void QueryField::draw_suggestions(ImVec2 corner, float width) {
  const float height = ImGui::GetFrameHeight();
  ImGui::SetNextWindowPos(corner + px(0, 2));
  ImGui::SetNextWindowSize(
      {width, height * static_cast<float>(offered_.suggestions.size()) + px(8)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 4));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
  // A popup would take the keyboard from the field.
  ImGui::Begin("##suggestions", nullptr,
               ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoSavedSettings);
  ImGui::PopStyleVar(2);
  if (ImGui::IsWindowAppearing()) redraw_in(0);
  for (size_t index = 0; index < offered_.suggestions.size(); ++index) {
    const QuerySuggestion& suggestion = offered_.suggestions[index];
    const ImVec2 min =
        ImGui::GetWindowPos() + px(4, 4) + ImVec2(0, height * static_cast<float>(index));
    const ImVec2 max = min + ImVec2(width - px(8), height);
    const bool hovered = ImGui::IsMouseHoveringRect(min, max);
    if (index == lit_ || hovered) {
      canvas().AddRectFilled(
          min, max, ImGui::GetColorU32(index == lit_ ? ImGuiCol_Header : ImGuiCol_HeaderHovered),
          px(4));
    }
    float right = max.x - px(6);
    if (index == lit_)
      right = paint_text_right(min, {right, max.y}, "Tab", colours().accent, Font::caption) - px(8);
    const float word_right = std::min(min.x + px(14) + text_width(suggestion.word), right);
    paint_text_right({word_right, min.y}, {right, max.y},
                     right - word_right > px(24) ? suggestion.detail : "", colours().dim,
                     Font::caption);
    paint_text(min + px(6, 0), {right, max.y}, suggestion.word);
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) take(index);
  }
  ImGui::End();
}

SearchInput QueryField::draw(Ui& ui, const char* id, const char* hint, std::string& text,
                             float width, std::span<const CatalogRow> rows) {
  const bool is_active = ImGui::GetActiveID() == ImGui::GetID(id);
  const bool needs_field = taken_ && !is_active && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if (std::exchange(wants_focus_, false) || needs_field) focus_next_field();
  const bool is_offering = is_active && !offered_.suggestions.empty();
  const std::string before = text;
  ImGui::SetNextItemWidth(width);
  SearchInput input;
  input.entered = ImGui::InputTextWithHint(
      id, with_icon(icon::kSearch, hint).c_str(), &text,
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_EscapeClearsAll |
          ImGuiInputTextFlags_CallbackHistory | ImGuiInputTextFlags_CallbackAlways |
          (is_offering ? ImGuiInputTextFlags_CallbackCompletion : 0),
      on_key, this);
  input.changed = text != before;
  input.step = std::exchange(step_, 0);
  if (is_offering && offered_.are_values && !input.changed) {
    const size_t count = offered_.suggestions.size();
    lit_ = (lit_ + count + std::exchange(input.step, 0)) % count;
    if (std::exchange(input.entered, false)) take(lit_);
  }
  const ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  const bool has_keyboard = ImGui::IsItemActive();
  if (has_keyboard) canvas().AddRect(box.Min, box.Max, colours().accent, px(4));
  // Only typing brings suggestions, so that Up and Down reach the results after Ctrl+F.
  if (input.changed) {
    offered_ = complete_query(text, query_scope(ui, rows));
    lit_ = 0;
  }
  // The click on a suggestion has taken the keyboard already.
  if ((has_keyboard || is_offering) && !offered_.suggestions.empty())
    draw_suggestions({box.Min.x, box.Max.y}, std::min(width, px(360)));
  if (!has_keyboard) offered_ = {};
  if (taken_) redraw_in(0);
  return input;
}

NoMatch explain_no_match(std::string_view text, const QueryScope& scope, std::string_view noun) {
  const std::string nothing = trim(text).empty()
                                  ? fmt::format("No {} matches.", noun)
                                  : fmt::format("No {} matches '{}'.", noun, trim(text));
  if (const std::optional<QuerySuggestion> meant = correct_query(text, scope))
    return {fmt::format("{} Did you mean '{}'?", nothing, meant->word), to_utf8(meant->query)};
  const Result<Query> query = Query::parse(text, scope);
  if (query) return {nothing};
  // It may start with a key, whose case matters.
  const std::string& cause = query.error().message;
  return {
      fmt::format("The search is not understood: {}{}", cause, cause.ends_with('?') ? "" : ".")};
}

bool draw_no_match(const NoMatch& why, std::string& text) {
  if (!empty_view(why.sentence, why.corrected ? "Yes, search for that" : "Clear the search"))
    return false;
  text = why.corrected.value_or("");
  redraw_in(0);
  return text.empty();
}

}  // namespace arcsmith
