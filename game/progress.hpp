#pragma once

#include <atomic>
#include <string_view>

namespace arcsmith {

// Shared between long work and whoever watches it from another thread.
struct Progress {
  std::atomic<float> fraction = 0;
  std::atomic<bool> cancelled = false;
};

// The error of work that was cancelled.
inline constexpr std::string_view kCancelledMessage = "cancelled";

}  // namespace arcsmith
