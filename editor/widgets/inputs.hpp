#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "editor/context/ui.hpp"

namespace arcsmith {

// What happened to a value in this frame.
struct Typed {
  enum class Is : uint8_t {
    nothing,
    value,    // Apply `text`.
    pending,  // The field is empty or as it began: take back what was typed so far.
    cleared,  // It was left empty.
  };
  Is is = Is::nothing;
  std::string text;
};

enum class InputKind : uint8_t { text, integer, real, paragraphs };

// A field that shows `value` unless it is being typed in. Up and Down step an integer.
// `hint` shows while it is empty.
Typed value_input(const char* id, std::string_view value, std::string_view hint, InputKind kind,
                  float width);

// The new number, while the last item is dragged sideways.
std::optional<int64_t> drag_number(int64_t number);

// A bar from -100 to 100 around zero, which returns the value it is dragged to.
std::optional<int64_t> percent_bar(const char* id, int64_t value, float width);

struct SearchInput {
  bool changed = false;
  bool entered = false;
  int step = 0;  // -1 for Up and 1 for Down.
};
SearchInput search_input(const char* id, const char* hint, std::string& text, float width);

// Gives the keyboard to the next field.
void focus_next_field();
// After a save: the field that has the keyboard starts afresh from its text.
void keep_what_was_typed();
// Ends typing and drops what ImGui would write back, before the content changes under a field.
void stop_typing();

// Let the last item be dragged as that number, and take one that is let go over it.
void offer_drag(const char* what, int number);
std::optional<int> take_drag(const char* what);

// What was typed in this frame, in UTF-8, for a widget that reads the keyboard itself.
std::optional<std::string> take_typed_text();

// These are for what a view looks at, as opposed to content.
// A caption and a whole number, which is kept within its range. `name` is also the field's id.
void number_setting(const char* name, int64_t& number, int64_t least, int64_t most, float width,
                    std::string_view help);
// The field for Ui::difficulty.
void draw_difficulty(Ui& ui);

}  // namespace arcsmith
