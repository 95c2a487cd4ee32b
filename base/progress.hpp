#pragma once

#include <atomic>
#include <string_view>

namespace arcsmith {

// Shared between long work and whoever watches it from another thread.
struct Progress {
  std::atomic<float> fraction = 0;
  std::atomic<bool> cancelled = false;

  // False if the work is to stop.
  bool reach(size_t done, size_t all) {
    fraction = static_cast<float>(done) / static_cast<float>(all);
    return !cancelled;
  }
};

// The error of work that was cancelled.
inline constexpr std::string_view kCancelledMessage = "cancelled";

}  // namespace arcsmith
