#pragma once

#include <string_view>

#include "editor/context/ui.hpp"
#include "world/objects/object_values.hpp"

namespace arcsmith {

// A button, if the archetype is something that a list can give. It asks for the list and the share,
// and shows the odds that result.
void draw_add_to_list(Ui& ui, std::string_view item, const ObjectValues& values);

}  // namespace arcsmith
