#pragma once

#include <optional>

#include "editor/context/place.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {

// Nothing for a file, a tool, or a record that is gone.
std::optional<Named> named_at(const Snapshot& tree, const Place& place);
// Of several definitions, the last one in `file`. Nothing if there is none.
std::optional<Place> place_of_name(const Snapshot& tree, Kind kind, std::string_view name,
                                   const Origin& file = {});

// Where a record is now, if the step from `before` to `now` renamed it or moved it to another file.
std::optional<Place> place_after_edit(const Snapshot& before, const Snapshot& now,
                                      const Place& place);

}  // namespace arcsmith
