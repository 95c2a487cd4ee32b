#include "editor/safekeeping/disk_thread.hpp"

#include <chrono>
#include <exception>

namespace arcsmith {

DiskThread::DiskThread(bool has_thread, std::function<void()> wake, Task routine)
    : wake_(std::move(wake)), routine_(std::move(routine)) {
  if (has_thread) thread_ = std::thread([this] { serve(); });
}

DiskThread::~DiskThread() {
  {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

void DiskThread::post(Task task) {
  if (!thread_.joinable()) return perform(task);
  const std::scoped_lock lock(mutex_);
  tasks_.push_back(std::move(task));
  changed_.notify_all();
}

void DiskThread::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return tasks_.empty(); });
}

void DiskThread::run_replies() {
  while (true) {
    std::unique_lock lock(mutex_);
    if (replies_.empty()) return;
    const Reply reply = std::move(replies_.front());
    replies_.pop_front();
    lock.unlock();
    reply();
  }
}

void DiskThread::serve() {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::seconds kPeriod(1);
  Clock::time_point routine_due = Clock::now() + kPeriod;
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait_until(lock, routine_due, [this] { return is_stopping_ || !tasks_.empty(); });
    if (tasks_.empty() && is_stopping_) return;
    // A stream of tasks must not keep the routine waiting.
    const bool is_routine = !is_stopping_ && Clock::now() >= routine_due;
    if (!is_routine && tasks_.empty()) continue;
    const Task task = is_routine ? routine_ : std::move(tasks_.front());
    lock.unlock();
    perform(task);
    lock.lock();
    if (is_routine) {
      routine_due = Clock::now() + kPeriod;
    } else {
      tasks_.pop_front();
      changed_.notify_all();
    }
  }
}

void DiskThread::perform(const Task& task) {
  Reply reply;
  try {
    reply = task();
  } catch (...) {
    reply = [fault = std::current_exception()] { std::rethrow_exception(fault); };
  }
  if (!reply) return;
  {
    const std::scoped_lock lock(mutex_);
    replies_.push_back(std::move(reply));
  }
  wake_();
}

}  // namespace arcsmith
