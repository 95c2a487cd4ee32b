#pragma once

#include "base/diff.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// Goes back from the `after` of each delta to its `before`.
Change revert_files(const FileDeltas& deltas);

// Takes back one hunk of a diff that leads to `edited`.
Change revert_hunk(const File& edited, const Hunk& hunk);

}  // namespace arcsmith
