#pragma once

#include <string>
#include <vector>

#include "workspace/change.hpp"
#include "workspace/image_headers.hpp"

namespace arcsmith {

// What is wrong with the fix of one of the tree's `findings`, or nothing. A fix must remove its
// finding, add no syntax problem, and change only the finding's line and those that its rule names.
std::string fault_in_fix(const SnapshotPtr& tree, const ImageHeaders& headers,
                         const std::vector<Diagnostic>& findings, const Diagnostic& finding);

// The same for every fix. Fixing must also settle, both one fix at a time and in bulk.
std::vector<std::string> faults_in_fixes(const SnapshotPtr& tree, const ImageHeaders& headers);

}  // namespace arcsmith
