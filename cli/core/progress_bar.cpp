#include "cli/core/progress_bar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <ostream>
#include <utility>

namespace arcsmith {

ProgressBar::ProgressBar(const Console& console, const Progress& progress)
    : console_(console), progress_(progress) {
  if (console.err.is_terminal) thread_ = std::jthread([this] { keep_drawing(); });
}

ProgressBar::~ProgressBar() {
  const auto lock = hide();
  is_done_ = true;
  wake_.notify_one();
}

std::unique_lock<std::mutex> ProgressBar::hide() {
  std::unique_lock lock(mutex_);
  if (std::exchange(is_shown_, false)) console_.err.sink << "\r\x1b[K" << std::flush;
  return lock;
}

void ProgressBar::keep_drawing() {
  constexpr auto kInterval = std::chrono::milliseconds(250);
  constexpr int kWidth = 30;
  std::unique_lock lock(mutex_);
  while (!wake_.wait_for(lock, kInterval, [&] { return is_done_; })) {
    const float fraction = std::clamp(progress_.fraction.load(), 0.0F, 1.0F);
    const std::string filled(static_cast<size_t>(fraction * kWidth), '#');
    console_.err.sink << fmt::format("\r[{:-<{}}] {:3.0f}%", filled, kWidth, fraction * 100)
                      << std::flush;
    is_shown_ = true;
  }
}

}  // namespace arcsmith
