#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <list>
#include <optional>
#include <thread>
#include <utility>

#include "base/progress.hpp"

namespace arcsmith {

// Work on another thread whose last result stays until the next one is there. The work must read
// only what it captures by value, such as a SnapshotPtr.
template <typename Value>
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { cancel(); }

  // Cancels the older run without waiting for it.
  void start(std::function<Value(Progress&)> work, std::function<void()> wake) {
    cancel();
    Run& run = runs_.emplace_back();
    run.thread = std::jthread([&run, work = std::move(work), wake = std::move(wake)] {
      try {
        run.value = work(run.progress);
      } catch (...) {
        run.fault = std::current_exception();
      }
      run.finished = true;
      wake();
    });
  }

  // Call it often. True if a result has just arrived. It throws what the work threw.
  bool poll() {
    const bool arrived = progress() != nullptr && runs_.back().finished;
    if (arrived) {
      const std::exception_ptr fault = runs_.back().fault;
      if (!fault) result_ = std::move(runs_.back().value);
      runs_.pop_back();
      if (fault) std::rethrow_exception(fault);
    }
    runs_.remove_if([](const Run& run) { return run.finished && run.progress.cancelled; });
    return arrived;
  }

  // The progress of the run that is under way, or null.
  Progress* progress() {
    return runs_.empty() || runs_.back().progress.cancelled ? nullptr : &runs_.back().progress;
  }
  const std::optional<Value>& result() const { return result_; }

  void cancel() {
    for (Run& run : runs_) run.progress.cancelled = true;
  }

 private:
  struct Run {
    Progress progress;
    std::optional<Value> value;
    std::exception_ptr fault;
    std::atomic<bool> finished = false;
    std::jthread thread;  // Last, so that it is joined before the rest goes.
  };

  std::list<Run> runs_;
  std::optional<Value> result_;
};

}  // namespace arcsmith
