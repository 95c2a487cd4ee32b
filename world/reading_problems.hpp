#pragma once

#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// Where the server would read something else than the author wrote. It is far quicker than a check.
std::vector<Diagnostic> reading_problems(const Snapshot& tree);

// Those of them that are files whose name is slightly off.
std::vector<Diagnostic> misnamed_files_of(const Snapshot& tree);

}  // namespace arcsmith
