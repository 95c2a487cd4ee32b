#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "field_editor.hpp"
#include "item_power.hpp"

namespace arcsmith {

// The form of an archetype, part, inventory item or artifact.
class Inspector {
 public:
  // `saved` is the object as it is on disk, if it is there. The row of `pointed_line` is lit.
  void draw(Ui& ui, Record object, Record saved, int pointed_line);
  // The line of the field that has the keyboard or the mouse, or 0.
  int line_in_use() const { return line_in_use_; }

 private:
  // What all rows of one frame share.
  struct Form {
    Ui& ui;
    Record object;
    Record saved;
    const std::vector<FormRow>& saved_rows;
    int pointed_line;
  };

  bool is_listed(const FormRow& row) const;
  void draw_fields(const Form& form, const std::vector<FormRow>& rows);
  void draw_group(const Form& form, std::string_view group, std::span<const FormRow> rows);
  void draw_add_field(std::string_view group, std::span<const FormRow> rows);
  void draw_row(const Form& form, const FormRow& row);
  void draw_notes(const Form& form, const FormRow& row, const FormRow& saved,
                  FieldEditor& editor) const;
  void draw_new_key(const Form& form);

  Derived<std::vector<FormRow>, Record> rows_;
  Derived<std::vector<FormRow>, Record> saved_rows_;
  std::string search_;
  // A row stays once it was shown, so that clearing a field does not pull it from under the
  // pointer.
  std::set<std::string> kept_keys_;
  std::string key_to_focus_;
  FieldRefusal refusal_;
  NamePicker picker_;
  PowerRules power_rules_ = PowerRules::server;
  float row_top_ = 0;  // Of the row being drawn.
  bool row_is_hovered_ = false;
  int line_in_use_ = 0;
  int last_pointed_line_ = 0;
};

}  // namespace arcsmith
