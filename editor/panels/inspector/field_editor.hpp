#pragma once

#include <string>
#include <vector>

#include "form.hpp"
#include "inputs.hpp"
#include "name_picker.hpp"

namespace arcsmith {

// Why the last value for a key was not taken. It shows under the field.
struct FieldRefusal {
  std::string key;
  std::string message;
};

// The control of one row of a form, and the edits that it makes.
class FieldEditor {
 public:
  FieldEditor(Ui& ui, Record object, const FormRow& row, FieldRefusal& refusal)
      : ui_(ui), object_(object), row_(row), refusal_(refusal) {}

  // `saved` is the row as it is on disk.
  void draw(float width, const FormRow& saved, NamePicker& picker);
  void set(std::string_view text);
  void unset();

 private:
  void submit(Result<Change> change);
  void draw_input(InputKind kind, float width);
  void draw_integer(float width, const FormRow& saved);
  void draw_resistance(float width);
  void draw_body_slot();
  void draw_choice(float width);
  void draw_mask(float width, int64_t saved_mask);
  void draw_bits(const std::vector<WordTable::Word>& bits, float width, float overhang);
  void draw_bit(const WordTable::Word& bit);
  void draw_name(float width, NamePicker& picker);
  void draw_block(float width);

  Ui& ui_;
  Record object_;
  const FormRow& row_;
  FieldRefusal& refusal_;
};

}  // namespace arcsmith
