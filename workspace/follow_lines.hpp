#pragma once

#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// Moves each diagnostic of `from` to where its line is in `to`, or to the line that took its place.
// In a changed file the diagnostic spans the whole line and loses its fix.
std::vector<Diagnostic> follow_lines(std::vector<Diagnostic> diagnostics, const Snapshot& from,
                                     const Snapshot& to);

}  // namespace arcsmith
