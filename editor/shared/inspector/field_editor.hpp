#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/shared/inspector/form_subject.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/name_picker.hpp"

namespace arcsmith {

// The control of one row of a form, and the edits that it makes to all of the form's objects.
class FieldEditor {
 public:
  FieldEditor(Ui& ui, std::span<const Record> objects, const FormRow& row, FieldRefusal& refusal)
      : ui_(ui), objects_(objects), row_(row), refusal_(refusal) {}

  // `note` says what the value was, and `old_mask` has bits that keep their boxes. False if there
  // was no room for the note beside the control.
  bool draw(float width, const std::string& note, int64_t old_mask, NamePicker& picker);
  void set(std::string_view text);
  void unset();
  void edit(std::string_view verb, const std::function<Result<Change>(Record)>& change_of);

 private:
  // Whether the value is a name that leads to a tab.
  bool can_jump() const;
  void take(const Typed& typed);
  void draw_input(InputKind kind, float width);
  bool draw_number(float width, const std::string& note);
  bool draw_switch(float width, const std::string& note);
  void draw_resistance(float width);
  void draw_body_slot();
  void draw_name(float width, NamePicker& picker);
  bool draw_name_button(float width);
  void draw_inline_animation();
  void draw_paragraphs(float width);

  // In field_choices.cpp.
  void set_bits(int64_t of_mask, int64_t value);
  void choose(int64_t value);
  void draw_choice(float width, NamePicker& picker);
  void draw_tactics(float width);
  void draw_mask(float width, int64_t old_mask);
  void draw_bits(const std::vector<WordTable::Word>& bits, float width, float overhang);
  void draw_bit(const WordTable::Word& bit);

  Ui& ui_;
  std::span<const Record> objects_;
  const FormRow& row_;
  FieldRefusal& refusal_;
};

inline constexpr const char* kMixed = "mixed";

// Dim words after the last item. False if they do not fit in `room` whole.
bool words_beside(const std::string& words, float room);
// Whether a number has nothing to say beside it, or only a unit that fits into its field.
bool needs_no_room_beside(const FormRow& row);
// A check box that may be on for only some.
bool mixed_check_box(const std::string& text, bool checked, bool mixed);

}  // namespace arcsmith
