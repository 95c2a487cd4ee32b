#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "report/words/json.hpp"

namespace arcsmith {

// Where other threads leave messages for the server, or wake it.
class Inbox {
 public:
  // An error stands for input that was no message.
  using Messages = std::vector<Result<Json>>;

  void put(Result<Json> message) {
    const std::scoped_lock lock(mutex_);
    arrived_.push_back(std::move(message));
    has_news_.notify_one();
  }

  void wake() {
    const std::scoped_lock lock(mutex_);
    is_woken_ = true;
    has_news_.notify_one();
  }

  // Nothing if it was neither woken nor given a message within that time.
  std::optional<Messages> take(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    if (!has_news_.wait_for(lock, patience, [&] { return is_woken_ || !arrived_.empty(); }))
      return std::nullopt;
    is_woken_ = false;
    return std::exchange(arrived_, {});
  }

  bool empty() {
    const std::scoped_lock lock(mutex_);
    return arrived_.empty();
  }

 private:
  std::mutex mutex_;
  std::condition_variable has_news_;
  Messages arrived_;
  bool is_woken_ = false;
};

}  // namespace arcsmith
