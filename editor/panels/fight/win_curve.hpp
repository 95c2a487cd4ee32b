#pragma once

#include <optional>

#include "editor/shared/combat/fight_line.hpp"

namespace arcsmith {

// How often the standard player wins at each level, with a mark at `shown_level`. It returns the
// level that was clicked.
std::optional<int> draw_win_curve(const Ratings& ratings, int shown_level, float height);

}  // namespace arcsmith
