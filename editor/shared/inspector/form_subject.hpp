#pragma once

#include <imgui.h>

#include <span>
#include <string>
#include <vector>

#include "editor/context/ui.hpp"
#include "world/fields/form.hpp"

namespace arcsmith {

// What a form is of: one object, or several archetypes at once.
struct FormSubject {
  std::vector<Record> objects;  // Never empty.
  std::vector<Record> saved;    // The same as they are on disk. Empty unless all are there.
  int pointed_line = 0;         // Its row is lit.

  // Nothing if there are several.
  Record only() const { return objects.size() == 1 ? objects.front() : Record(); }
};

// Why the last value for a key was not taken. It shows under the field.
struct FieldRefusal {
  std::string key;
  std::string message;

  // Submits the change, or keeps why there is none.
  void submit(Ui& ui, std::string_view for_key, Result<Change> change);
  void draw(std::string_view for_key) const;
};

// On one line, and in words where its number says little.
std::string short_value_of(const FormRow& row);

// Narrows the current window to one of a form's two columns, for as long as this lives.
class FormCell {
 public:
  FormCell(float left, float width);
  FormCell(const FormCell&) = delete;
  FormCell& operator=(const FormCell&) = delete;
  ~FormCell();

 private:
  float outer_left_;
  float outer_right_;
};

// From the left edge of the form, which is the current window.
struct FormColumns {
  // In a form of two columns, the width of one. A row that spans both lines up with the first.
  explicit FormColumns(float column_width = 0);
  // Takes that much from the control.
  void widen_label(float by);
  // A row's label and key. The cursor goes to its control.
  void draw_label(std::string_view text, std::string_view raw_key, bool is_set,
                  std::string_view help) const;

  float label;
  float key = 0;  // 0 where there is no room for it.
  float control = 0;
  float control_width = 0;
};

// Disables what is drawn while it lives, unless all objects can be edited. It stays easy to read.
class EditableScope {
 public:
  EditableScope(const Snapshot& tree, std::span<const Record> objects);
  EditableScope(const EditableScope&) = delete;
  EditableScope& operator=(const EditableScope&) = delete;
  ~EditableScope() { ImGui::EndDisabled(); }
};

}  // namespace arcsmith
