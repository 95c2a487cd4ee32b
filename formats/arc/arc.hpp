#pragma once

#include <span>
#include <string_view>

#include "base/input_limits.hpp"
#include "formats/syntax/reference.hpp"

namespace arcsmith {

// Reads the three formats made of objects: archetypes, artifacts and maps. Single lines are read as
// the server reads them. Where the server would lose a whole object, we report it and read on as
// the author meant. Only the `stretches` are read, each of which starts and ends outside any
// object.
Parsed parse_objects(std::string_view bytes, Format format, std::span<const Span> stretches);

// What the references of one object share.
Reference reference_in_object(std::string_view bytes, const Parsed& parsed, int index);
// Those that do not depend on an object's type. Its labels are in the summary for the others.
void add_object_references(std::string_view bytes, const Parsed& parsed, References& found);

// What the object's own lines make of a built-in integer.
int64_t own_number(std::string_view bytes, const Object& object, std::string_view key);

}  // namespace arcsmith
