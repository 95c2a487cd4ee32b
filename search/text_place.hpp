#pragma once

#include <optional>
#include <string_view>

#include "workspace/snapshot.hpp"

// What surrounds a place in the text of a file.
namespace arcsmith {

bool is_of_objects(Format format);
// What the value of an object's line names, whatever the object's type.
std::optional<Kind> kind_named_by_object_key(std::string_view key);

// The file, with at least the objects that touch the span in its parse. The functions below take
// that in place of a map, which would otherwise be parsed whole and keep the parse.
FilePtr excerpt_around(const File& file, Span span);

// The innermost object that holds the offset.
Record object_around(const File& file, uint32_t offset);
// The msg, lore or inline animation whose text holds the offset, or null.
const Line* block_around(const File& file, uint32_t offset);
bool is_in_map_header(const File& file, uint32_t offset);
// Whether the line at the offset is part of a text of several lines, in any kind of file.
bool is_in_prose(const File& file, uint32_t offset);

}  // namespace arcsmith
