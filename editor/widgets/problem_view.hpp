#pragma once

#include <string>

#include "editor/context/ui.hpp"

namespace arcsmith {

const char* icon_of(Severity severity);
ImU32 colour_of(Severity severity);

// A button that applies the fix. It has the fix's label, or "Fix" if that is wider than `room`.
void fix_button(Ui& ui, const Fix& fix, float room);

// The problem and its fix, from the cursor to the right edge. The height does not depend on the
// fix, which is missing for a moment after each edit.
void draw_problem_note(Ui& ui, const Diagnostic& problem);

// A wavy line under text, from `from` to `right`.
void paint_problem_underline(ImVec2 from, float right, Severity severity);

}  // namespace arcsmith
