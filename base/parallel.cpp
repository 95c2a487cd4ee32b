#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace arcsmith {

size_t worker_count() { return std::max(std::thread::hardware_concurrency(), 1U); }

void run_in_parallel(size_t tasks, const std::function<void(size_t task, size_t worker)>& work,
                     size_t workers) {
  std::atomic<size_t> next = 0;
  const auto take_tasks = [&](size_t worker) {
    for (size_t task = next++; task < tasks; task = next++) work(task, worker);
  };
  std::vector<std::future<void>> others;
  // Where no thread can be had, the worker is deferred and finds nothing left.
  for (size_t worker = 1; worker < std::min(workers, tasks); ++worker)
    others.push_back(std::async(std::launch::async | std::launch::deferred, take_tasks, worker));
  take_tasks(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace arcsmith
