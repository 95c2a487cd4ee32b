#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "edits/fields/field_formula.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// One field of one object.
struct CellEdit {
  Record object;
  std::string key;
  // On a number, "*2", "/3", "+5", "+-5" and "+10%" work on the one that it has, and round to
  // nearest, as does a formula. Anything else is the new value. No value removes the line.
  std::string typed;
  bool is_literal = false;  // It was copied and not typed, so it is never a calculation.
};

// Sets one field to what was typed, which may not be empty.
Result<Change> edit_cell(const Snapshot& tree, const CellEdit& cell);

// What to do where a number is beyond its field's range, or a formula has no result. The latter
// cannot be clamped, and is then skipped.
enum class Misfits : uint8_t { refuse, clamp, skip };

// A cell that changes, or whose value does not fit.
struct CellOutcome {
  enum class Is : uint8_t { changed, clamped, skipped, refused };

  Record object;
  std::string key;
  Is is = Is::changed;
  std::string value;   // That it gets. Empty if its line goes, or it is left alone.
  std::string misfit;  // "38400 is above the largest value, 32767"
};

struct CellReview {
  Misfits misfits = Misfits::refuse;
  // These are filled in. There are no outcomes after a refusal for another cause than a misfit.
  std::vector<CellOutcome> outcomes;
  int64_t misfit_count = 0;
  size_t refused = 0;  // The index of the cell that a refusal names.
};

// One change for all the cells, or a refusal that names a cell that does not take its value. Every
// formula reads the values from before the edit.
Result<Change> edit_cells(const Snapshot& tree, std::span<const CellEdit> cells, std::string label,
                          CellReview& review);

// The words of such a refusal.
Error cell_refusal(std::string_view key, std::string_view object, std::string_view cause);

// What a `typed` that is arithmetic makes of the number.
Result<long double> calculated(long double number, std::string_view typed);
long double nearest_whole(long double number);
// The text of the value that `typed` asks for in place of the number `now`.
Result<std::string> typed_number(std::string_view typed, long double now, bool is_real = false);
// A text is as it is typed, but for a '=' before what looks like a calculation.
std::string_view typed_text(std::string_view typed);

}  // namespace arcsmith
