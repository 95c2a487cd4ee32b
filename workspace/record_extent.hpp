#pragma once

#include "workspace/snapshot.hpp"

namespace arcsmith {

// All the text of a record: an object with its header, parts and items; a list, animation or face
// block with its closing line. Empty for the other kinds.
Span extent_of(Kind kind, Record record);

}  // namespace arcsmith
