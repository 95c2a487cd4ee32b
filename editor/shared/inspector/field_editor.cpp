#include "editor/shared/inspector/field_editor.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "edits/fields/bulk_edit.hpp"
#include "edits/fields/field_control.hpp"
#include "edits/fields/set_field.hpp"
#include "edits/fields/shared_form.hpp"
#include "formats/splices/arc_edit.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"
#include "world/names/uses.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {

bool words_beside(const std::string& words, float room) {
  if (words.empty()) return true;
  const bool fits = text_width(words, Font::caption) <= room - px(8);
  // Two letters and an ellipsis would tell nothing.
  if (!fits && room < px(56)) return false;
  ImGui::SameLine();
  dim_caption(words, room - px(8));
  return fits;
}

bool needs_no_room_beside(const FormRow& row) {
  const std::string words = unit_and_meaning(row);
  const std::string_view unit = row.field.unit;
  return words.empty() ||
         (!unit.empty() && words.starts_with(unit) &&
          text_width(row.text, Font::mono) + text_width(unit, Font::caption) <= px(66));
}

bool mixed_check_box(const std::string& text, bool checked, bool mixed) {
  const bool clicked = check_box(text, checked);
  const ImVec2 middle = ImGui::GetItemRectMin() + ImVec2(px(8), ImGui::GetFrameHeight() / 2);
  if (mixed) canvas().AddRectFilled(middle - px(4, 1), middle + px(4, 1), colours().accent);
  return clicked;
}

void FieldEditor::edit(std::string_view verb,
                       const std::function<Result<Change>(Record)>& change_of) {
  refusal_.submit(ui_, row_.key,
                  edit_each(objects_, fmt::format("{} {}", verb, row_.key), change_of));
}

void FieldEditor::set(std::string_view text) {
  edit("Set", [&](Record object) { return set_field(ui_.tree(), object, row_.key, text); });
}

void FieldEditor::unset() {
  edit("Unset", [&](Record object) { return unset_field(object, row_.key); });
}

void FieldEditor::take(const Typed& typed) {
  if (typed.is == Typed::Is::value && !row_.field.is_text() && is_arithmetic(typed.text)) {
    refusal_.submit(
        ui_, row_.key,
        Error{
            "this field has no single number to calculate with; a Table calculates for each row"});
  } else if (typed.is == Typed::Is::value) {
    set(typed.text);
  }
  if (typed.is == Typed::Is::cleared) unset();
  if (typed.is == Typed::Is::pending) {
    refusal_ = {};
    ui_.cancel_gesture();
  }
}

void FieldEditor::draw_input(InputKind kind, float width) {
  const bool is_set = row_.line != nullptr;
  // The line break before "endmsg" is not shown, but blank lines before it are.
  const bool is_block = kind == InputKind::paragraphs;
  std::string_view value = row_.text;
  if (is_block && value.ends_with('\n')) value.remove_suffix(1);
  const std::string_view hint = is_set ? "" : value;
  Typed typed = value_input(("##" + label_of(row_)).c_str(), is_set ? value : "",
                            row_.mixed ? kMixed : hint, kind, width);
  if (is_block) typed.text += '\n';
  take(typed);
}

bool FieldEditor::draw_number(float width, const std::string& note) {
  const float input = std::min(std::max(px(84), text_width(row_.text, Font::mono) + px(20)), width);
  draw_input(row_.field.kind == ValueKind::real ? InputKind::real : InputKind::integer, input);
  const std::string words = unit_and_meaning(row_);
  const std::string both = words.empty() ? note : words + "  \u00b7  " + note;
  const bool fits = !note.empty() && text_width(both, Font::caption) <= width - input - px(8);
  if (words.empty() || text_width(row_.field.unit, Font::caption) <= width - input - px(8)) {
    words_beside(fits ? both : words, width - input);
  } else if (needs_no_room_beside(row_) && input >= px(84)) {
    const auto [min, max] = item_box(0, 6);
    paint_text_right(min, max, row_.field.unit, colours().dim, Font::caption);
    tooltip(words);
  } else {
    dim_note(words);
  }
  return fits;
}

bool FieldEditor::draw_switch(float width, const std::string& note) {
  if (mixed_check_box("##" + label_of(row_), row_.number != 0, row_.mixed)) {
    edit("Set",
         [&](Record object) { return set_flag(ui_.tree(), object, row_.key, row_.number == 0); });
  }
  const char* why =
      is_copy_of_archetype(objects_.front().object()) ? "inherited" : "implied by its other fields";
  const char* state = row_.implied ? why : "";
  return words_beside(!note.empty() ? note : std::string(row_.mixed ? kMixed : state),
                      width - px(16));
}

void FieldEditor::draw_resistance(float width) {
  draw_input(InputKind::integer, px(48));
  ImGui::SameLine(0, px(4));
  dim_caption(row_.field.unit, px(16));
  ImGui::SameLine(0, 0);
  if (const auto dragged = percent_bar("##bar", row_.number, width - px(68)))
    set(std::to_string(*dragged));
  tooltip(value_in_words(row_));
}

// The sign says whether it has the slots or takes them, so the author types only how many.
void FieldEditor::draw_body_slot() {
  const bool has = has_body_slots(load_object(ui_.tree(), objects_.front()), row_.number);
  if (list_row("Has or needs", false, ImGui::GetFrameHeight(), px(52)) && row_.number != 0)
    set(std::to_string(-row_.number));
  paint_on_item(4, has ? "has" : "needs", colours().dim);
  tooltip("A creature has slots, and an item needs them. Click to switch.");
  ImGui::SameLine(0, px(4));
  const std::string count = row_.mixed ? kMixed : std::to_string(std::abs(row_.number));
  const Typed typed =
      value_input(("##" + label_of(row_)).c_str(), row_.line && !row_.mixed ? count : "", count,
                  InputKind::integer, px(48));
  const std::optional<int64_t> wanted = parse_integer(trim_left(typed.text, "-"));
  if (typed.is != Typed::Is::value || !wanted) return take(typed);
  edit("Set", [&](Record object) {
    const ObjectValues values = load_object(ui_.tree(), object);
    return set_field(ui_.tree(), object, row_.key,
                     std::to_string(body_slots_like(values, values.number(row_.key), *wanted)));
  });
}

bool FieldEditor::can_jump() const {
  const std::optional<Kind> kind = row_.field.names;
  return kind && !row_.field.means_no_name(row_.text) && is_defined(ui_.tree(), *kind, row_.text);
}

bool FieldEditor::draw_name_button(float width) {
  const float side = ImGui::GetFrameHeight();
  const bool clicked = ImGui::Button(("##" + label_of(row_)).c_str(), {width, side});
  const auto [min, max] = item_box();
  const std::optional<Kind> kind = row_.field.names;
  const bool is_named = kind && !row_.text.empty() && !row_.field.means_no_name(row_.text);
  const std::string face = is_named ? face_for_name(ui_.tree(), *kind, row_.text) : "";
  const bool has_picture = !face.empty() || (is_named && kind == Kind::list);
  if (has_picture) paint_thumbnail(ui_, face, min + px(2, 2), side - px(4), icon::kList);
  const float arrow =
      paint_text_right(min, max - px(4, 0), icon::kExpanded, colours().dim, Font::body);
  const char* absent = row_.mixed ? kMixed : "None";
  if (paint_text(min + px(has_picture ? 32 : 8, 0), {arrow, max.y},
                 row_.text.empty() ? absent : row_.text,
                 row_.line && !row_.mixed ? 0 : colours().dim)) {
    tooltip(row_.text);
  }
  return clicked;
}

void FieldEditor::draw_name(float width, NamePicker& picker) {
  const std::optional<Kind> kind = row_.field.names;
  const float button = ImGui::GetFrameHeight() + px(2);
  if (can_jump()) width -= button;
  // A text that may be a name is typed, with the picker beside it.
  const bool is_typed = row_.field.kind == ValueKind::text;
  bool clicked = !is_typed && draw_name_button(width);
  if (is_typed) draw_input(InputKind::text, width - button);
  if (const auto dropped = kind ? dropped_record({*kind}) : std::nullopt) set(dropped->name);
  if (is_typed) {
    ImGui::SameLine(0, px(2));
    clicked = icon_button(icon::kSearch, fmt::format("Pick the {}", kind_name(*kind)).c_str());
  }
  if (const auto picked = picker.for_field(ui_, clicked, row_.field)) set(*picked);
  if (!can_jump()) return;
  ImGui::SameLine(0, px(2));
  if (icon_button(icon::kJump, fmt::format("Open the {}", kind_name(*kind)).c_str(), true, "F12"))
    open_definition(ui_, *kind, row_.text);
}

void FieldEditor::draw_inline_animation() {
  if (button("Edit the frames", objects_.size() == 1 && row_.line != nullptr))
    open_definition(ui_, Kind::animation, objects_.front().object_name());
}

void FieldEditor::draw_paragraphs(float width) {
  draw_input(InputKind::paragraphs, width);
  right_label(row_.mixed ? kMixed
                         : fmt::format("{} of {} bytes", with_thousands(std::ssize(row_.text)),
                                       with_thousands(kMaxTextBytes)),
              row_.text.size() > kMaxTextBytes ? colours().error : colours().dim, Font::caption,
              width);
}

bool FieldEditor::draw(float width, const std::string& note, int64_t old_mask, NamePicker& picker) {
  switch (control_of(row_)) {
    case FieldControl::on_or_off:
      return draw_switch(width, note);
    case FieldControl::number:
      return draw_number(width, note);
    case FieldControl::resistance:
      draw_resistance(width);
      break;
    case FieldControl::body_slots:
      draw_body_slot();
      break;
    case FieldControl::tactics:
      draw_tactics(width);
      break;
    case FieldControl::choice:
      draw_choice(width, picker);
      break;
    case FieldControl::mask:
      draw_mask(width, old_mask);
      break;
    case FieldControl::inline_animation:
      draw_inline_animation();
      break;
    case FieldControl::paragraphs:
      draw_paragraphs(width);
      break;
    case FieldControl::name:
      draw_name(width, picker);
      break;
    case FieldControl::text:
      draw_input(InputKind::text, width);
      break;
  }
  return false;
}

}  // namespace arcsmith
