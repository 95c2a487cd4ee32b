#pragma once

#include "console.hpp"

namespace arcsmith {

// Points to `arcsmith recover` if an interrupted arcsmith has left work in the tree's folders.
void warn_of_orphans(const Console& console, const Snapshot& tree);

}  // namespace arcsmith
