#pragma once

#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// Diagnostics of `from`, each moved to the line of `to` that its line has become, or to the one in
// the place of a line that is gone. Where its file differs, it spans that line and has no fix.
std::vector<Diagnostic> follow_lines(std::vector<Diagnostic> diagnostics, const Snapshot& from,
                                     const Snapshot& to);

}  // namespace arcsmith
