#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "editor/context/ui.hpp"

// Fields for what a view looks at, as opposed to content.
namespace arcsmith {

// A caption and a whole number, which is kept within its range. `name` is also the field's id.
void number_setting(const char* name, int64_t& number, int64_t least, int64_t most, float width,
                    std::string_view help);
// The field for Ui::difficulty.
void draw_difficulty(Ui& ui);

// A button that shows a record with its picture, or `hint` if `name` is empty. True if clicked.
bool record_button(Ui& ui, const char* id, Kind kind, std::string_view name, std::string_view hint,
                   float width);

}  // namespace arcsmith
