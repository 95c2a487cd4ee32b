#pragma once

#include <atomic>

namespace arcsmith {

// Shared between long work and whoever watches it from another thread.
struct Progress {
  std::atomic<float> fraction = 0;
  std::atomic<bool> cancelled = false;
};

}  // namespace arcsmith
