#pragma once

#include "report/words/json.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// What the server holds of an archetype, with its parts and inventory; docs/fields.md has the
// shape.
Json dump_archetype(const Snapshot& tree, Record head);

}  // namespace arcsmith
