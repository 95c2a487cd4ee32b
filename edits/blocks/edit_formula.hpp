#pragma once

#include <string_view>

#include "workspace/change.hpp"

// The ingredients of a formula, one by one. edit_block.hpp sets its lines.
namespace arcsmith {

// An `index` past the last adds one.
Result<Change> put_ingredient(Record formula, size_t index, int64_t count, std::string_view name);
Result<Change> remove_ingredient(Record formula, size_t index);

// It takes its skill and cauldron from the last formula that makes something of the same type, or
// else from the last of all. With an empty `path` it goes to the last file of formulae that can be
// written, or to a new one.
Result<Change> create_formula(const Snapshot& tree, std::string_view archetype,
                              std::string_view ingredients, std::string_view path);

}  // namespace arcsmith
