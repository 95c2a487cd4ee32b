#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/shared/inspector/field_editor.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "edits/fields/field_control.hpp"
#include "edits/fields/set_field.hpp"
#include "report/records/value_words.hpp"

namespace arcsmith {
namespace {

// A longer table shows only the bits that are set, and the rest in a popup.
constexpr size_t kMostBitsInline = 8;
constexpr size_t kMostBitsBeside = 5;
// More choices than this are searched, not scrolled.
constexpr size_t kMostChoicesListed = 24;

std::string bit_label(const WordTable::Word& bit) { return capitalised(spoken(bit.word)); }

// The rows of an open drop-down. Only the values within `of_mask` are offered.
std::optional<int64_t> draw_table_choices(const WordTable& table, std::optional<int64_t> current,
                                          int64_t of_mask) {
  std::optional<int64_t> chosen;
  if (table.find(int64_t{0}) == nullptr &&
      choice_row(capitalised(choice_in_words(table, 0)), current == 0))
    chosen = 0;
  for (const WordTable::Word& word : table.words) {
    if ((word.value & ~of_mask) != 0) continue;
    const IdScope id(static_cast<int>(word.value));
    if (choice_row(bit_label(word), current == word.value, std::to_string(word.value)))
      chosen = word.value;
  }
  ImGui::EndCombo();
  return chosen;
}

std::string shown_choice(const WordTable& table, std::optional<int64_t> value) {
  if (!value) return kMixed;
  if (table.name == "types" && value == 0) return "No type";
  const std::string words = choice_in_words(table, *value);
  return words.empty() ? fmt::format("Unknown ({})", *value) : capitalised(words);
}

std::vector<SearchList::Choice> searched_choices(const WordTable& table,
                                                 std::optional<int64_t> current) {
  std::vector<SearchList::Choice> choices;
  const auto add = [&](int64_t value) {
    choices.push_back(
        {.name = shown_choice(table, value),
         .detail = fmt::format("{}  {}", capitalised(group_of_choice(table, value)), value),
         .tag = static_cast<int>(value),
         .is_current = current == value});
  };
  if (table.find(int64_t{0}) == nullptr) add(0);
  for (const WordTable::Word& word : table.words) add(word.value);
  return choices;
}

}  // namespace

// The other bits stay as each object has them.
void FieldEditor::set_bits(int64_t of_mask, int64_t value) {
  edit("Set", [&](Record object) {
    const int64_t old = form_row(ui_.tree(), object, row_.key).number;
    return set_mask(ui_.tree(), object, row_.key, (old & ~of_mask) | value);
  });
}

void FieldEditor::choose(int64_t value) {
  edit("Set", [&](Record object) {
    Result<Change> change = set_field(ui_.tree(), object, row_.key, std::to_string(value));
    if (change) {
      change->relabel(fmt::format("Set {} of {} to {}", row_.key, object.object_name(),
                                  choice_in_words(*row_.field.table, value)));
    }
    return change;
  });
}

void FieldEditor::draw_choice(float width, NamePicker& picker) {
  const WordTable& table = *row_.field.table;
  const std::optional<int64_t> value = row_.mixed ? std::nullopt : std::optional(row_.number);
  const bool has_number = width > px(240) && is_chosen_by_number(row_.field);
  const std::string shown = shown_choice(table, value);
  const float list_width = has_number ? width - px(68) : width;
  const ImU32 colour = row_.line && value ? 0 : colours().dim;
  if (table.words.size() > kMostChoicesListed) {
    const bool clicked = drop_down_button("##Choices", shown, list_width, colour);
    if (const auto chosen =
            picker.among(ui_, clicked, "Search", [&] { return searched_choices(table, value); }))
      choose(chosen->tag);
  } else if (begin_drop_down("##Choices", shown, list_width, colour)) {
    if (const auto chosen = draw_table_choices(table, value, ~int64_t{0})) choose(*chosen);
  }
  if (!has_number) return;
  ImGui::SameLine(0, px(4));
  draw_input(InputKind::integer, px(64));
}

void FieldEditor::draw_tactics(float width) {
  const WordTable& table = *row_.field.table;
  const auto draw_half = [&](const char* when, int64_t of_mask) {
    const IdScope id(when);
    dim_caption(when, px(64));
    ImGui::SameLine(0, 0);
    const std::optional<int64_t> value =
        (row_.mixed_bits & of_mask) != 0 ? std::nullopt : std::optional(row_.number & of_mask);
    if (!begin_drop_down(fmt::format("##{}", when).c_str(), shown_choice(table, value),
                         std::max(width - px(64), px(40)),
                         value.value_or(0) != 0 ? 0 : colours().dim))
      return;
    if (const auto chosen = draw_table_choices(table, value, of_mask)) set_bits(of_mask, *chosen);
  };
  draw_half("In a fight", kTacticsInFight);
  draw_half("At peace", kTacticsAtPeace);
}

void FieldEditor::draw_bit(const WordTable::Word& bit) {
  if (mixed_check_box(bit_label(bit), (row_.number & bit.value) != 0,
                      (row_.mixed_bits & bit.value) != 0))
    set_bits(bit.value, ~row_.number & bit.value);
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

void FieldEditor::draw_mask(float width, int64_t old_mask) {
  const std::vector<WordTable::Word>& all_bits = row_.field.table->words;
  const bool shows_all = all_bits.size() <= kMostBitsInline || row_.key == "editable";
  std::vector<WordTable::Word> bits = all_bits;
  std::erase_if(bits, [&](const WordTable::Word& bit) {
    return !shows_all && ((row_.number | row_.mixed_bits | old_mask) & bit.value) == 0;
  });
  const float right = ImGui::GetCursorScreenPos().x + width;
  const float most_width = std::max(width - ImGui::GetFrameHeight() - px(8), px(56));
  // Boxes beside it must not move when a tick changes its text.
  const bool has_boxes_beside = shows_all && bits.size() <= kMostBitsBeside;
  const float wanted = has_boxes_beside ? px(112) : text_width(row_.text, Font::mono) + px(20);
  draw_input(InputKind::real, std::clamp(wanted, px(56), most_width));
  tooltip(mask_in_words(*row_.field.table, row_.number));
  if (!shows_all) {
    ImGui::SameLine();
    if (icon_button(icon::kAdd, fmt::format("All {}", to_lower(row_.field.label)).c_str()))
      ImGui::OpenPopup("bits");
  }
  if (shows_all && !has_boxes_beside) {
    // Many boxes take the room under the label too.
    draw_bits(bits, width, ImGui::GetCursorPosX() - px(36));
  } else {
    for (const WordTable::Word& bit : bits) {
      if (ImGui::GetItemRectMax().x + px(8) + check_box_width(bit_label(bit)) <= right)
        ImGui::SameLine();
      draw_bit(bit);
    }
  }
  if (!ImGui::BeginPopup("bits")) return;
  draw_bits(all_bits, px(420), 0);
  ImGui::EndPopup();
}

}  // namespace arcsmith
