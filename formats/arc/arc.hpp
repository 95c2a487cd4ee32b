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
// Adds the references that do not depend on an object's type. The others are found later through
// the labels in the file's summary.
void add_object_references(std::string_view bytes, const Parsed& parsed, References& found);

// The value that the object's own lines give a built-in integer key.
int64_t own_number(std::string_view bytes, const Object& object, std::string_view key);

}  // namespace arcsmith
