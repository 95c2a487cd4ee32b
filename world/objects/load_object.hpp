#pragma once

#include "workspace/snapshot.hpp"
#include "world/objects/object_values.hpp"

namespace arcsmith {

// To the server, a CR before the LF is part of the line, and so of a name or a text.
enum class LineEnds : uint8_t { as_meant, as_server };

// What today's server holds after it has read the object, side effects of lines and of "end"
// included. An inventory item or map object starts as a copy of its archetype.
ObjectValues load_object(const Snapshot& tree, Record object,
                         LineEnds line_ends = LineEnds::as_meant);

// The same, but no inventory is weighed for "carrying".
ObjectValues load_without_inventory(const Snapshot& tree, Record object);

// What one line's text makes of a built-in integer, flag or mask, before it is cut to its width.
// Nothing if the server rejects the line.
std::optional<int64_t> read_number(const Field& field, std::string_view text);

}  // namespace arcsmith
