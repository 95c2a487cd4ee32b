#pragma once

#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// The places where the server would misread the author. This is far quicker than a full check.
std::vector<Diagnostic> reading_problems(const Snapshot& tree);

// The reading problems that are about a file whose name is slightly off.
std::vector<Diagnostic> misnamed_files_of(const Snapshot& tree);

}  // namespace arcsmith
