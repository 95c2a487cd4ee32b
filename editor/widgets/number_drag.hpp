#pragma once

#include <optional>

namespace arcsmith {

// Let the last item be dragged as that number, and take one that is let go over it.
void offer_drag(const char* what, int number);
std::optional<int> take_drag(const char* what);

}  // namespace arcsmith
