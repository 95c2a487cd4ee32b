#pragma once

#include "workspace/snapshot.hpp"

namespace arcsmith {

// Adds what the object's own `slaying`, `race`, `title` and `name` mean on an object of its type.
void add_typed_references(const Snapshot& tree, Record object, References& found);

}  // namespace arcsmith
