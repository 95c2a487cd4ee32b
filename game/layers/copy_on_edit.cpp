#include "copy_on_edit.hpp"

namespace arcsmith {

Result<Change> into_top_layer(const SnapshotPtr&, const Change& change) { return change; }

}  // namespace arcsmith
