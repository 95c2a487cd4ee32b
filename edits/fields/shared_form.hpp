#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "workspace/change.hpp"
#include "world/fields/form.hpp"

// Several objects in one form.
namespace arcsmith {

// As form_rows. A row has the value that all objects share, or is mixed. It has a line if any of
// them has, and the key's general meaning if theirs differ.
std::vector<FormRow> shared_rows(const Snapshot& tree, std::span<const Record> objects);

// One change with the edits of all, or the first refusal. `what` starts its label: "Set hp".
Result<Change> edit_each(std::span<const Record> objects, const std::string& what,
                         const std::function<Result<Change>(Record)>& edit);

// The definition in a lower layer that this archetype overrides, or nothing.
Record overridden_by(const Snapshot& tree, Record archetype);

}  // namespace arcsmith
