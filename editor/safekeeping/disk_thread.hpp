#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace arcsmith {

// Runs tasks one after the other, and a routine once a second. Each may return a reply, which is
// run on the UI thread; only a reply wakes the window.
class DiskThread {
 public:
  using Reply = std::function<void()>;
  using Task = std::function<Reply()>;

  // Without a thread, a task is run as it is posted, and the routine never.
  DiskThread(bool has_thread, std::function<void()> wake, Task routine);
  // Finishes the tasks, and drops their replies.
  ~DiskThread();

  void post(Task task);
  // Until every task that was posted is done.
  void wait();
  // It throws what a task threw.
  void run_replies();

 private:
  void serve();
  void perform(const Task& task);

  std::function<void()> wake_;
  Task routine_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Task> tasks_;  // The first stays until it is done.
  std::deque<Reply> replies_;
  bool is_stopping_ = false;
  std::thread thread_;
};

}  // namespace arcsmith
