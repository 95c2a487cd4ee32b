#pragma once

#include <string_view>

#include "editor/panels/map/map_selection.hpp"
#include "editor/shared/inspector/form_subject.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/name_picker.hpp"
#include "report/records/map_words.hpp"

namespace arcsmith {

// The header of a map as a form.
class HeaderForm {
 public:
  // The row of `pointed_line` is lit.
  void draw(const MapFrame& frame, int pointed_line);
  // The line of the field that has the keyboard, or 0.
  int line_in_use() const { return line_in_use_; }

 private:
  void draw_row(const MapFrame& frame, const HeaderRow& row, int pointed_line);
  void draw_control(const MapFrame& frame, const HeaderRow& row, float width);
  void draw_name(const MapFrame& frame, const HeaderRow& row, float width);
  void draw_input(const MapFrame& frame, const HeaderRow& row, InputKind kind, float width,
                  std::string_view hint = "");
  void set(const MapFrame& frame, const HeaderRow& row, std::string_view value);

  FieldRefusal refusal_;
  NamePicker picker_;
  int line_in_use_ = 0;
  int last_pointed_line_ = 0;
};

}  // namespace arcsmith
