#pragma once

#include <functional>

namespace arcsmith {

// Draws banners at the foot of the current window, so that nothing above them moves when one comes
// or goes. It returns their height, and leaves the cursor where it was.
float draw_at_foot(const std::function<void()>& draw_banners);

}  // namespace arcsmith
