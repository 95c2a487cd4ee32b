#pragma once

#include <span>
#include <string>

#include "workspace/change.hpp"

namespace arcsmith {

// One field of one object.
struct CellEdit {
  Record object;
  std::string key;
  // On a number, "*2", "/3", "+5", "+-5" and "+10%" work on the one that it has, and round to
  // nearest. Anything else is the new value. No value removes the line.
  std::string typed;
  bool is_literal = false;  // It was copied and not typed, so it is never a calculation.
};

// Sets one field to what was typed, which may not be empty.
Result<Change> edit_cell(const Snapshot& tree, const CellEdit& cell);

// One change for all the cells, or a refusal that names the first cell that does not take its
// value. `refused`, if given, gets that cell's index.
Result<Change> edit_cells(const Snapshot& tree, std::span<const CellEdit> cells, std::string label,
                          size_t* refused = nullptr);

// The words of such a refusal.
Error cell_refusal(std::string_view key, std::string_view object, std::string_view cause);

// Whether `typed` works on the number that is there.
bool is_arithmetic(std::string_view typed);
// What such a `typed` makes of the number.
Result<long double> calculated(long double number, std::string_view typed);
long double nearest_whole(long double number);
// The text of the value that `typed` asks for in place of the number `now`.
Result<std::string> typed_number(std::string_view typed, long double now, bool is_real = false);
// A text is as it is typed, but for a '=' before what looks like a calculation.
std::string_view typed_text(std::string_view typed);

}  // namespace arcsmith
