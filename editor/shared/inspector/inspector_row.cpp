#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "editor/shared/inspector/field_help.hpp"
#include "editor/shared/inspector/inspector.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/problem_view.hpp"
#include "edits/fields/field_control.hpp"
#include "edits/fields/set_field.hpp"
#include "report/records/value_words.hpp"

namespace arcsmith {
namespace {

// Null if the other form is missing or has the same. `absent` stands in for a key that it lacks.
const FormRow* row_if_different(const std::vector<FormRow>& others, const FormRow& row) {
  static const FormRow absent;
  if (others.empty()) return nullptr;
  const auto found = std::ranges::find(others, row.key, &FormRow::key);
  const FormRow& other = found != others.end() ? *found : absent;
  const bool differs =
      (row.line == nullptr) != (other.line == nullptr) ||
      (row.line != nullptr && (row.text != other.text || row.mixed != other.mixed));
  return differs ? &other : nullptr;
}

std::string old_value_in_words(const FormRow& old) {
  if (old.mixed) return kMixed;
  if (old.line == nullptr) return "not set";
  if (old.field.kind == ValueKind::block) return "another text";
  return short_value_of(old);
}

std::string note_on_old_value(const FormRow* saved, const FormRow* lower, bool is_in_map = false) {
  // A value that a copy had from its archetype was not missing.
  if (saved != nullptr && saved->implied && is_in_map) return "was " + short_value_of(*saved);
  if (saved != nullptr) return "was " + old_value_in_words(*saved);
  if (lower != nullptr && is_in_map)
    return lower->line != nullptr ? "archetype: " + old_value_in_words(*lower) : "";
  return lower != nullptr ? "lower layer: " + old_value_in_words(*lower) : "";
}

// The label is the last item.
void drag_by_label(const FormRow& row, FieldEditor& editor) {
  const FieldControl control = control_of(row);
  if (row.field.kind != ValueKind::integer || row.mixed || control == FieldControl::body_slots ||
      control == FieldControl::on_or_off)
    return;
  if (const auto dragged = drag_number(row.number); dragged && row.field.width.holds(*dragged))
    editor.set(std::to_string(*dragged));
}

const TypicalValue* typical_for(std::span<const TypicalValue> all, const FormRow& row) {
  const auto found =
      std::ranges::find(all, row.key, [](const TypicalValue& each) { return each.field->key; });
  const FieldControl control = control_of(row);
  const bool is_number = control == FieldControl::number || control == FieldControl::resistance;
  return is_number && found != all.end() ? &*found : nullptr;
}

// The bar of peers gives way to the digits.
float typical_bar_width(const FormRow& row, float room) {
  if (room >= px(150)) return px(64);
  const bool is_bare = control_of(row) == FieldControl::number && needs_no_room_beside(row);
  return is_bare && room >= std::max(text_width(row.text, Font::mono) + px(64), px(100)) ? px(44)
                                                                                         : 0;
}

// Of a row in a form whose columns have that width, or 0.
FormColumns columns_for(const FormRow& row, float column_width) {
  FormColumns columns(column_width);
  if (column_width == 0 || columns.key > 0) return columns;
  const float lacking = text_width(label_of(row)) + px(8) - (columns.control - columns.label);
  const bool is_switch = control_of(row) == FieldControl::on_or_off;
  columns.widen_label(is_switch ? std::max(lacking, px(64)) : lacking);
  return columns;
}

// Whether the value can be read whole in a narrow column, where its control has that width.
bool has_short_value(const FormRow& row, float width) {
  switch (control_of(row)) {
    case FieldControl::number:
      return row.text.size() <= 7 && needs_no_room_beside(row);
    case FieldControl::text:
      return text_width(row.text) + px(16) <= width;
    case FieldControl::choice:
      return text_width(capitalised(short_value_of(row))) + px(36) <= width;
    case FieldControl::body_slots:
    case FieldControl::resistance:
      return true;
    default:
      return false;
  }
}

void light_row(ImVec2 min, ImVec2 max, bool scrolls_to_it) {
  canvas().AddRectFilled(min, max, faded(colours().accent, 0.13F), px(4));
  if (scrolls_to_it && !ImGui::IsRectVisible(min, min + ImVec2(1, 1))) ImGui::SetScrollHereY(0.3F);
}

// Full for an unsaved change, and a ring for a difference from the lower layer.
void paint_change_mark(ImVec2 centre, bool is_unsaved) {
  if (is_unsaved) return canvas().AddCircleFilled(centre, px(3), colours().accent);
  canvas().AddCircle(centre, px(3), colours().accent, 0, px(1));
}

}  // namespace

const FormRow* Inspector::Form::saved_if_changed(const FormRow& row) const {
  return row_if_different(saved_rows, row);
}

const FormRow* Inspector::Form::lower_if_overridden(const FormRow& row) const {
  if (is_in_map && (row.line == nullptr || is_place_key(row.key))) return nullptr;
  return row_if_different(lower_rows, row);
}

void Inspector::draw_row_button(const Form& form, const FormRow& row, FieldEditor& editor,
                                bool is_at_hand) {
  if (const FormRow* saved = form.saved_if_changed(row)) {
    if (!icon_button(icon::kRestore, "Revert this field", true,
                     "It " + note_on_old_value(saved, nullptr, form.is_in_map)))
      return;
    size_t next = 0;
    editor.edit("Revert", [&](Record object) {
      return restore_field(object, form.subject.saved[next++], row.key);
    });
  } else if (const FormRow* lower = form.lower_if_overridden(row)) {
    if (!icon_button(icon::kLayers,
                     form.is_in_map ? "Take the archetype's value" : "Take the lower layer's value",
                     true, "There it is " + old_value_in_words(*lower)))
      return;
    lower->line != nullptr && !form.is_in_map ? editor.set(lower->text) : editor.unset();
  } else if (row.line != nullptr && is_at_hand && icon_button(icon::kClose, "Remove this line")) {
    editor.unset();
  }
}

void Inspector::draw_notes(const Form& form, const FormRow& row) {
  const IdScope row_id(row.key);
  const Record object = form.subject.only();
  // This shows at once, and also while hints are hidden.
  const TypicalValue* typical = typical_for(form.typical, row);
  if (typical != nullptr && typical->is_far_outside) {
    ImGui::SetCursorPosX(FormColumns().label);
    paragraph(with_icon(icon::kInfo, typical->verdict()), colours().warning, Font::caption);
  }
  if (object && row.line != nullptr) {
    for (const Diagnostic* problem : form.ui.problems().within(*object.file, row.line->whole)) {
      if (problem->rule == "untypical-value") continue;
      const IdScope id(problem->message);
      ImGui::SetCursorPosX(FormColumns().label);
      draw_problem_note(form.ui, *problem);
    }
  }
  refusal_.draw(row.key);
}

void Inspector::choose_columns() {
  const float half = std::floor(ImGui::GetContentRegionAvail().x / 2);
  const float width = search_.empty() && half >= px(268) ? half : 0;
  if (std::exchange(column_width_, width) != width) fits_a_column_.clear();
}

float Inspector::aligned_width() const {
  const float whole = ImGui::GetWindowContentRegionMax().x;
  return column_width_ > 0 || whole >= px(368) ? column_width_ : whole;
}

bool Inspector::fits_a_column(const FormRow& row) {
  if (column_width_ == 0) return false;
  const auto [known, is_new] = fits_a_column_.try_emplace(row.key);
  if (!is_new) return known->second;
  const FieldControl control = control_of(row);
  const float label_width = text_width(label_of(row));
  if (column_width_ >= px(400)) {
    known->second = control != FieldControl::paragraphs && control != FieldControl::mask &&
                    control != FieldControl::tactics && label_width <= px(170);
  } else if (control == FieldControl::on_or_off) {
    known->second = label_width <= px(168) && !row.implied;
  } else {
    known->second = label_width <= px(104) && has_short_value(row, column_width_ - px(160));
  }
  return known->second;
}

// A short row shares its line with the next short one. Their notes follow, at full width.
void Inspector::draw_rows(const Form& form, std::span<const FormRow*> rows) {
  const auto fits = [this](const FormRow* row) { return fits_a_column(*row); };
  while (!rows.empty()) {
    const bool is_short = fits(rows[0]);
    const auto partner = is_short ? std::find_if(rows.begin() + 1, rows.end(), fits) : rows.end();
    if (partner != rows.end()) std::rotate(rows.begin() + 1, partner, partner + 1);
    const auto line = rows.first(partner != rows.end() ? 2 : 1);
    const float top = ImGui::GetCursorPosY();
    float bottom = top;
    for (const FormRow* row : line) {
      const FormCell cell(row == line[0] ? 0 : column_width_,
                          is_short ? column_width_ : ImGui::GetWindowContentRegionMax().x);
      ImGui::SetCursorPosY(top);
      draw_row(form, *row);
      bottom = std::max(bottom, ImGui::GetCursorPosY());
    }
    ImGui::SetCursorPosY(bottom);
    for (const FormRow* row : line) draw_notes(form, *row);
    rows = rows.subspan(line.size());
  }
}

void Inspector::draw_row(const Form& form, const FormRow& row) {
  const IdScope id(row.key);
  const FormColumns columns = columns_for(row, aligned_width());
  const Record object = form.subject.only();
  const FormRow* saved = form.saved_if_changed(row);
  const FormRow* lower = form.lower_if_overridden(row);
  FieldEditor editor(form.ui, form.subject.objects, row, refusal_);
  const int line = object && row.line != nullptr ? object.file->line_number(row.line->whole) : 0;
  const float top = ImGui::GetCursorPosY();
  const ImVec2 min{GImGui->CurrentWindow->WorkRect.Min.x, ImGui::GetCursorScreenPos().y};
  const ImVec2 max{GImGui->CurrentWindow->WorkRect.Max.x, min.y + ImGui::GetFrameHeight()};
  if (line > 0 && line == form.subject.pointed_line) {
    light_row(min, max, last_pointed_line_ != line);
    focused_key_ = row.key;
  }
  if (row.is_shown()) kept_keys_.insert(row.key);
  if (saved || lower) paint_change_mark({min.x + px(9), (min.y + max.y) / 2}, saved != nullptr);

  columns.draw_label(label_of(row), row.key, row.line != nullptr, short_field_help(row));
  drag_by_label(row, editor);
  const bool is_block = control_of(row) == FieldControl::paragraphs;
  if (is_block) ImGui::NewLine();
  const float left = is_block ? columns.label : columns.control;
  const float width = columns.control + columns.control_width - left;
  ImGui::SetCursorPosX(left);
  if (key_to_focus_ == row.key) {
    focus_next_field();
    ImGui::SetNavCursorVisible(true);  // Or else a button takes no Enter.
    key_to_focus_.clear();
  }
  const bool focus_was_above = GImGui->NavIdIsAlive;
  ImGui::BeginGroup();
  const std::string note = note_on_old_value(saved, lower, form.is_in_map);
  const TypicalValue* typical = typical_for(form.typical, row);
  // In a narrow column its room is left free, so that all numbers are equally wide.
  const bool is_tight = column_width_ > 0 && width < px(150);
  const float bar = typical != nullptr || is_tight ? typical_bar_width(row, width) : 0;
  if (!editor.draw(width - bar, note, saved ? saved->number : 0, picker_) && !note.empty())
    dim_note(note);
  ImGui::EndGroup();
  if (ImGui::IsItemActive()) line_in_use_ = line;
  const bool is_focused = ImGui::IsItemActive() || (!focus_was_above && GImGui->NavIdIsAlive);
  const bool is_hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                          ImGui::IsMouseHoveringRect(min, {max.x, ImGui::GetItemRectMax().y});
  const ImVec2 below = ImGui::GetCursorPos();
  // Tab goes from field to field; the arrows reach these.
  ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, true);
  ImGui::SetCursorPos({left + width - bar, top});
  if (typical != nullptr && bar > 0) draw_typical_bar(form.ui, *typical, bar, picker_);
  ImGui::SetCursorPos({left + width + px(4), top});
  draw_row_button(form, row, editor,
                  is_hovered || is_focused || GImGui->NavId == ImGui::GetID("###Remove this line"));
  ImGui::PopItemFlag();
  ImGui::SetCursorPos(below);
  if (is_focused) focused_key_ = row.key;
  if (is_hovered) hovered_key_ = row.key;
}

}  // namespace arcsmith
