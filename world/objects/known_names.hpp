#pragma once

#include <string_view>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// Whether the server has met the face or animation by the time it reaches the object's "end".
// Any line that names one makes it known, and so does a face's image. This reads the whole tree.
bool is_known_by(const Snapshot& tree, Kind kind, std::string_view name, Record object);

}  // namespace arcsmith
