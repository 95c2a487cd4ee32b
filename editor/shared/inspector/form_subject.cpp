#include "editor/shared/inspector/form_subject.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "edits/fields/field_control.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "report/records/value_words.hpp"

namespace arcsmith {

void FieldRefusal::submit(Ui& ui, std::string_view for_key, Result<Change> change) {
  *this = {};
  if (change) return ui.submit(std::move(change));
  const std::string& cause = change.error().message;
  // A key keeps its case, even at the start of a sentence.
  *this = {std::string(for_key), first_word(cause) == for_key ? cause : capitalised(cause)};
  // "40000" must not leave behind the "4000" that was typed on the way to it.
  ui.cancel_gesture();
}

void FieldRefusal::draw(std::string_view for_key) const {
  if (key != for_key) return;
  ImGui::SetCursorPosX(FormColumns().label);
  paragraph(with_icon(icon::kError, message), colours().error, Font::caption);
}

std::string short_value_of(const FormRow& row) {
  const bool in_words = row.field.table != nullptr || row.field.kind == ValueKind::flag ||
                        control_of(row) == FieldControl::body_slots;
  const std::string words = in_words ? value_in_words(row) : "";
  return words.empty() ? row.text.substr(0, row.text.find('\n')) : words;
}

FormCell::FormCell(float left, float width)
    : outer_left_(GImGui->CurrentWindow->WorkRect.Min.x),
      outer_right_(GImGui->CurrentWindow->WorkRect.Max.x) {
  ImGuiWindow& window = *GImGui->CurrentWindow;
  window.WorkRect.Min.x += left;
  window.ContentRegionRect.Max.x = window.WorkRect.Max.x = window.WorkRect.Min.x + width;
}

FormCell::~FormCell() {
  ImGuiWindow& window = *GImGui->CurrentWindow;
  window.WorkRect.Min.x = outer_left_;
  window.ContentRegionRect.Max.x = window.WorkRect.Max.x = outer_right_;
}

FormColumns::FormColumns(float column_width)
    : label(px(20) + GImGui->CurrentWindow->WorkRect.Min.x -
            GImGui->CurrentWindow->ParentWorkRect.Min.x) {
  const float button = ImGui::GetFrameHeight() + px(4);
  const float right = ImGui::GetWindowContentRegionMax().x - button;
  const float room = column_width > 0 ? column_width - button : right;
  const bool has_key = room >= px(470);
  const bool is_tight = column_width > 0 && room < px(340);
  key = has_key ? label + px(140) : 0;
  control = label +
            (has_key ? px(244) : std::min(px(is_tight ? 112 : 148), ImTrunc(room * 0.6F) - px(20)));
  control_width = std::clamp(right - control, px(60), px(480));
}

void FormColumns::widen_label(float by) {
  by = std::clamp(by, 0.0F, std::max(control_width - px(56), 0.0F));
  control += by;
  control_width -= by;
}

void FormColumns::draw_label(std::string_view text, std::string_view raw_key, bool is_set,
                             std::string_view help) const {
  ImGui::SetCursorPosX(label);
  ImGui::InvisibleButton("##label", {control - label - px(8), ImGui::GetFrameHeight()});
  const auto [min, max] = item_box();
  paint_text(min, max, text, is_set ? 0 : colours().dim);
  // A long label or key takes the other's room. If both do not fit, the tooltip has the key.
  const float least = min.x + text_width(text) + px(8);
  const float most = max.x - text_width(raw_key, Font::key) - 1;
  if (key > 0 && least <= most) {
    paint_text({ImTrunc(std::clamp(min.x - label + key, least, most)), min.y}, max, raw_key,
               colours().dim, Font::key);
  }
  tooltip(help);
  ImGui::SameLine();
  ImGui::SetCursorPosX(control);
}

EditableScope::EditableScope(const Snapshot& tree, std::span<const Record> objects) {
  ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, 0.9F);
  ImGui::BeginDisabled(!std::ranges::all_of(
      objects, [&](Record object) { return can_edit(tree, object.file->origin()); }));
  ImGui::PopStyleVar();
}

}  // namespace arcsmith
