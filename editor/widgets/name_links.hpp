#pragma once

#include <string_view>

#include "editor/context/ui.hpp"

namespace arcsmith {

// The tab that it is opened from stays.
void open_from_here(Ui& ui, Place place, bool keep = false);
// Likewise. A name that leads nowhere gets a banner that says so.
void open_definition(Ui& ui, Kind kind, std::string_view name);

}  // namespace arcsmith
