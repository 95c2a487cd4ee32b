#pragma once

#include <span>
#include <string>

#include "editor/context/ui.hpp"
#include "game/items/outfit.hpp"

namespace arcsmith {

// Stored against computed item power, for all equipment. Those named in `lit` stand out.
void draw_power_chart(Ui& ui, std::span<const Equipment> equipment,
                      std::span<const std::string> lit);

}  // namespace arcsmith
