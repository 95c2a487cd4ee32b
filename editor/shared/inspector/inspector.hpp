#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "editor/shared/inspector/dialogue_tester.hpp"
#include "editor/shared/inspector/field_editor.hpp"
#include "editor/shared/inspector/sections.hpp"
#include "game/items/item_power.hpp"

namespace arcsmith {

// The form of an archetype, part, inventory item or artifact, or of several archetypes.
class Inspector {
 public:
  // It returns the inventory item that was clicked.
  Record draw(Ui& ui, const FormSubject& subject);
  // The line of the field that has the keyboard or the mouse, or 0.
  int line_in_use() const { return line_in_use_; }
  // Of the last field that had the keyboard or the pointer.
  const std::string& key_at_hand() const { return key_at_hand_; }

 private:
  using Rows = std::vector<FormRow>;

  // What all rows of one frame share.
  struct Form {
    Ui& ui;
    const FormSubject& subject;
    const Rows& rows;
    const Rows& saved_rows;
    const Rows& lower_rows;  // Of the definition that it overrides.
    bool is_in_map = false;  // Then `lower_rows` are those of its archetype.
    std::span<const TypicalValue> typical;

    // The row as it is on disk, or else in the lower layer, if it differs there.
    const FormRow* saved_if_changed(const FormRow& row) const;
    const FormRow* lower_if_overridden(const FormRow& row) const;
  };

  bool is_listed(const FormRow& row) const;
  void draw_search(const Form& form);
  Record draw_fields(const Form& form);
  const std::vector<Ability>& abilities(const Form& form);
  bool lists_abilities(const Form& form);
  void draw_group(const Form& form, std::string_view group, std::span<const FormRow> rows);
  bool has_listed(std::span<const FormRow> rows) const;
  void draw_more_fields(std::span<const FormRow> rows);
  void draw_empty_sections(const Form& form, std::span<const std::span<const FormRow>> groups);
  void draw_new_key(const Form& form);
  void answer_requests(const Form& form);

  // In inspector_row.cpp.
  void choose_columns();
  // What FormColumns takes. A narrow form is laid out like one of two columns.
  float aligned_width() const;
  bool fits_a_column(const FormRow& row);
  void draw_rows(const Form& form, std::span<const FormRow*> rows);
  void draw_row(const Form& form, const FormRow& row);
  static void draw_row_button(const Form& form, const FormRow& row, FieldEditor& editor,
                              bool is_at_hand);
  void draw_notes(const Form& form, const FormRow& row);

  Derived<Rows, std::vector<Record>> rows_;
  Derived<Rows, std::vector<Record>> saved_rows_;
  Derived<Rows, Record> lower_rows_;
  Derived<std::vector<TypicalValue>, Record> typical_;
  Derived<std::vector<Ability>, Record> abilities_;
  Derived<std::vector<ArtifactOutcome>, Record> outcomes_;
  std::string search_;
  // A row stays once it was shown, so that clearing a field does not pull it from under the
  // pointer.
  std::set<std::string> kept_keys_;
  float column_width_ = 0;  // 0 while the form has one column.
  // Decided once for each key, so that no row moves while its value is typed.
  std::map<std::string, bool> fits_a_column_;
  std::string key_to_focus_;
  // Of the rows in the last frame that F1 and F12 may be about.
  std::string focused_key_;
  std::string hovered_key_;
  std::string key_at_hand_;
  FieldRefusal refusal_;
  InventorySection inventory_;
  NamePicker picker_;
  DialogueTester tester_;
  PowerRules power_rules_ = PowerRules::server;
  int line_in_use_ = 0;
  int last_pointed_line_ = 0;
};

}  // namespace arcsmith
