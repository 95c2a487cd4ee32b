#pragma once

#include <cstddef>
#include <functional>

namespace arcsmith {

// One for each core.
size_t worker_count();

// Calls `work` once for each task below `tasks`, on at most `workers` threads, of which this one is
// worker 0. Tasks start in order. It throws what the work threw.
void run_in_parallel(size_t tasks, const std::function<void(size_t task, size_t worker)>& work,
                     size_t workers = worker_count());

}  // namespace arcsmith
