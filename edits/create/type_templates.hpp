#pragma once

#include <string_view>

#include "edits/records/object_draft.hpp"

namespace arcsmith {

// By its name or number.
Result<const ObjectType*> find_object_type(std::string_view typed);

// Adds the lines with which an object of that type works in the game. `type` is as in NewArchetype.
Result<> add_lines_of_type(ObjectDraft& draft, std::string_view type);

}  // namespace arcsmith
