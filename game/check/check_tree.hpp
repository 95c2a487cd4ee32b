#pragma once

#include <string_view>
#include <vector>

#include "change.hpp"
#include "image_headers.hpp"
#include "progress.hpp"

namespace arcsmith {

// Everything that any rule finds, sorted by file, line and rule. Fixes apply to `tree`, and there
// are none for a file that is read-only. After a cancel the result is incomplete.
std::vector<Diagnostic> check_tree(const Snapshot& tree, const ImageHeaders& headers,
                                   Progress* progress = nullptr);

}  // namespace arcsmith
