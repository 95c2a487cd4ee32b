#pragma once

#include <optional>

#include "editor/context/place.hpp"
#include "report/words/json.hpp"

namespace arcsmith {

// It names the folder and not its number, so it outlives a change of layers.
Json place_json(const Snapshot& tree, const Place& place);
// A record that has left its file is found by its name. Nothing if it is gone.
std::optional<Place> place_from_json(const Snapshot& tree, const Json& json);

}  // namespace arcsmith
