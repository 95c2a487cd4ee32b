#include "field_editor.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "arc_edit.hpp"
#include "controls.hpp"
#include "figures.hpp"
#include "icons.hpp"
#include "labels.hpp"
#include "load_object.hpp"
#include "name_choices.hpp"
#include "set_field.hpp"
#include "sprite_view.hpp"
#include "text.hpp"
#include "value_words.hpp"

namespace arcsmith {
namespace {

float number_width() { return px(84); }

// A longer table shows only the bits that are set, and the rest in a popup.
constexpr size_t kMostBitsInline = 8;
constexpr size_t kMostBitsBeside = 5;

std::string bit_label(const WordTable::Word& bit) { return capitalised(spoken(bit.word)); }

void words_beside(const std::string& words, float room) {
  if (words.empty() || room < px(24)) return;
  ImGui::SameLine();
  label(words, colours().dim, Font::caption, room - px(8));
}

}  // namespace

void FieldEditor::submit(Result<Change> change) {
  refusal_ = {};
  if (change) return ui_.submit(std::move(change));
  refusal_ = {row_.key, capitalised(change.error().message)};
  // "40000" must not leave behind the "4000" that was typed on the way to it.
  ui_.cancel_gesture();
}

void FieldEditor::set(std::string_view text) {
  submit(set_field(ui_.tree(), object_, row_.key, text));
}

void FieldEditor::unset() { submit(unset_field(object_, row_.key)); }

void FieldEditor::draw_input(InputKind kind, float width) {
  const bool is_set = row_.line != nullptr;
  const std::string_view value =
      kind == InputKind::paragraphs ? trim_right(row_.text, "\n") : row_.text;
  const Typed typed = value_input(("##" + label_of(row_)).c_str(), is_set ? value : "",
                                  is_set ? "" : value, kind, width);
  if (typed.is == Typed::Is::value) set(typed.text);
  if (typed.is == Typed::Is::cleared) unset();
  if (typed.is == Typed::Is::pending) {
    refusal_ = {};
    ui_.cancel_gesture();
  }
}

void FieldEditor::draw_integer(float width, const FormRow& saved) {
  const float input =
      std::min(std::max(number_width(), text_width(row_.text, Font::mono) + px(20)), width);
  draw_input(row_.field.kind == ValueKind::real ? InputKind::real : InputKind::integer, input);
  words_beside(row_.text == saved.text ? value_in_words(row_) : "was " + saved.text, width - input);
}

void FieldEditor::draw_resistance(float width) {
  draw_input(InputKind::integer, px(56));
  ImGui::SameLine();
  if (const auto dragged = percent_bar("##bar", row_.number, width - px(64)))
    set(std::to_string(*dragged));
  tooltip(value_in_words(row_));
}

// The sign says whether it has the slots or takes them, so the author types only how many.
void FieldEditor::draw_body_slot() {
  const ObjectValues values = load_object(ui_.tree(), object_);
  const bool has = has_body_slots(values, row_.number);
  if (list_row("Has or needs", false, ImGui::GetFrameHeight(), px(52)) && row_.number != 0)
    set(std::to_string(-row_.number));
  paint_text(ImGui::GetItemRectMin() + px(4, 0), ImGui::GetItemRectMax(), has ? "has" : "needs",
             colours().dim);
  tooltip("A creature has slots, and an item needs them. Click to switch.");
  ImGui::SameLine(0, px(4));
  const std::string count = std::to_string(std::abs(row_.number));
  const Typed typed = value_input(("##" + label_of(row_)).c_str(), row_.line ? count : "", count,
                                  InputKind::integer, px(48));
  const std::optional<int64_t> wanted = parse_integer(trim_left(typed.text, "-"));
  if (typed.is == Typed::Is::value)
    set(wanted ? std::to_string(body_slots_like(values, row_.number, *wanted)) : typed.text);
  if (typed.is == Typed::Is::cleared) unset();
  if (typed.is == Typed::Is::pending) ui_.cancel_gesture();
}

void FieldEditor::draw_choice(float width) {
  const WordTable& table = *row_.field.table;
  const std::string words = choice_in_words(table, row_.number);
  const std::string shown = words.empty() ? "Unknown" : capitalised(words);
  const bool has_number = width > px(180) && table.name != "map_layer";
  if (begin_drop_down("##Choices", shown, has_number ? width - px(68) : width,
                      row_.line ? 0 : colours().dim)) {
    if (table.find(int64_t{0}) == nullptr &&
        choice_row(capitalised(choice_in_words(table, 0)), row_.number == 0))
      set("0");
    for (const WordTable::Word& word : table.words) {
      const IdScope id(static_cast<int>(word.value));
      if (choice_row(bit_label(word), word.value == row_.number, word.note))
        set(std::to_string(word.value));
    }
    ImGui::EndCombo();
  }
  if (!has_number) return;
  ImGui::SameLine(0, px(4));
  draw_input(InputKind::integer, px(64));
}

void FieldEditor::draw_bit(const WordTable::Word& bit) {
  if (check_box(bit_label(bit), (row_.number & bit.value) != 0)) {
    submit(set_mask(ui_.tree(), object_, row_.key, row_.number ^ bit.value));
  }
  tooltip(fmt::format("{} ({}){}{}", bit_label(bit), bit.value, bit.note.empty() ? "" : "\n",
                      bit.note));
}

void FieldEditor::draw_bits(const std::vector<WordTable::Word>& bits, float width, float overhang) {
  float cell = 1;
  for (const WordTable::Word& bit : bits)
    cell = std::max(cell, check_box_width(bit_label(bit)) + px(6));
  const auto columns = static_cast<size_t>(std::max((width + overhang + px(6)) / cell, 1.0F));
  const float left = ImGui::GetCursorScreenPos().x - overhang;
  for (size_t index = 0; index < bits.size(); ++index) {
    if (index % columns != 0) ImGui::SameLine();
    ImGui::SetCursorScreenPos(
        {left + cell * static_cast<float>(index % columns), ImGui::GetCursorScreenPos().y});
    draw_bit(bits[index]);
  }
}

void FieldEditor::draw_mask(float width, int64_t saved_mask) {
  const std::vector<WordTable::Word>& all_bits = row_.field.table->words;
  const bool shows_all = all_bits.size() <= kMostBitsInline || row_.key == "editable";
  std::vector<WordTable::Word> bits = all_bits;
  std::erase_if(bits, [&](const WordTable::Word& bit) {
    return !shows_all && ((row_.number | saved_mask) & bit.value) == 0;
  });
  const float right = ImGui::GetCursorScreenPos().x + width;
  const float most_width = std::max(width - ImGui::GetFrameHeight() - px(8), number_width());
  draw_input(InputKind::real,
             std::clamp(text_width(row_.text, Font::mono) + px(20), number_width(), most_width));
  if (!shows_all) {
    ImGui::SameLine();
    if (icon_button(icon::kAdd, fmt::format("All {}", to_lower(row_.field.label)).c_str()))
      ImGui::OpenPopup("bits");
    if (row_.number != 0)
      words_beside(mask_in_words(*row_.field.table, row_.number),
                   right - ImGui::GetItemRectMax().x);
  }
  // Many boxes take the room under the label too.
  draw_bits(bits, width, bits.size() > kMostBitsBeside ? ImGui::GetCursorPosX() - px(36) : 0);
  if (!ImGui::BeginPopup("bits")) return;
  draw_bits(all_bits, px(420), 0);
  ImGui::EndPopup();
}

void FieldEditor::draw_name(float width, NamePicker& picker) {
  const std::optional<Kind> kind = row_.field.names;
  const bool is_named = !row_.text.empty() && !means_no_name(row_.field, row_.text);
  const bool can_jump = is_named && kind && kind != Kind::face && kind != Kind::material &&
                        ui_.tree().find(*kind, row_.text);
  const float side = ImGui::GetFrameHeight();
  const bool clicked =
      ImGui::Button(("##" + label_of(row_)).c_str(), {width - (can_jump ? side + px(2) : 0), side});
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  const std::string face = is_named && kind ? face_for_name(ui_.tree(), *kind, row_.text) : "";
  const bool has_picture = !face.empty() || (is_named && kind == Kind::list);
  if (has_picture) paint_thumbnail(ui_, face, min + px(2, 2), side - px(4), icon::kList);
  const float arrow =
      paint_text_right(min, max - px(4, 0), icon::kExpanded, colours().dim, Font::body);
  if (paint_text(min + px(has_picture ? 32 : 8, 0), {arrow, max.y},
                 row_.text.empty() ? "None" : row_.text, row_.line ? 0 : colours().dim)) {
    tooltip(row_.text);
  }
  if (const auto dropped = kind ? dropped_record({*kind}) : std::nullopt) set(dropped->name);
  if (const auto picked = picker.for_field(ui_, clicked, row_.field)) set(*picked);
  if (!can_jump) return;
  ImGui::SameLine(0, px(2));
  if (icon_button(icon::kJump, fmt::format("Open the {}", kind_name(*kind)).c_str())) {
    ui_.open(*ui_.active_place, true);
    ui_.open(*kind, row_.text);
  }
}

void FieldEditor::draw_block(float width) {
  if (row_.key == "anim")
    return label("Edit its frames in the text.", colours().dim, Font::caption, width);
  ImGui::BeginGroup();
  draw_input(InputKind::paragraphs, width);
  right_label(fmt::format("{} of {} bytes", with_thousands(std::ssize(row_.text)),
                          with_thousands(kMaxTextBytes)),
              colours().dim, Font::caption, width);
  ImGui::EndGroup();
}

void FieldEditor::draw(float width, const FormRow& saved, NamePicker& picker) {
  const Field& field = row_.field;
  if (field.group == "Resistances") return draw_resistance(width);
  if (field.group == "Body") return draw_body_slot();
  // The game counts "invisible" down, but in content it is 1 or absent.
  const bool is_switch = row_.key == "invisible" && (row_.number == 0 || row_.number == 1);
  switch (is_switch ? ValueKind::flag : field.kind) {
    case ValueKind::integer:
    case ValueKind::real:
      return draw_integer(width, saved);
    case ValueKind::flag:
      if (check_box("##" + label_of(row_), row_.number != 0))
        submit(set_flag(ui_.tree(), object_, row_.key, row_.number == 0));
      return words_beside(row_.implied ? "follows from other lines" : "", width - px(16));
    case ValueKind::choice:
      return draw_choice(width);
    case ValueKind::bits:
    case ValueKind::movement:
      return draw_mask(width, saved.number);
    case ValueKind::name:
      return draw_name(width, picker);
    case ValueKind::block:
      return draw_block(width);
    case ValueKind::text:
      return draw_input(InputKind::text, width);
  }
}

}  // namespace arcsmith
