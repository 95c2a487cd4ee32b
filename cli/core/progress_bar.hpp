#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "base/progress.hpp"
#include "cli/core/command.hpp"

namespace arcsmith {

// Shows on a terminal how far work has come, once it has taken a while.
class ProgressBar {
 public:
  ProgressBar(const Console& console, const Progress& progress);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  // Keeps the bar off the screen while the lock lives, so that something else can be printed.
  std::unique_lock<std::mutex> hide();

 private:
  void keep_drawing();

  const Console& console_;
  const Progress& progress_;
  std::mutex mutex_;
  std::condition_variable wake_;
  bool is_shown_ = false;
  bool is_done_ = false;
  std::jthread thread_;
};

// The result of `work`, which runs under a progress bar.
template <typename Work>
auto with_progress_bar(const Console& console, const Progress& progress, const Work& work) {
  const ProgressBar bar(console, progress);
  return work();
}

}  // namespace arcsmith
