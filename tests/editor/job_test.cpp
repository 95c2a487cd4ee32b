#include "base/job.hpp"

#include <gtest/gtest.h>

#include <semaphore>
#include <stdexcept>

namespace arcsmith {
namespace {

TEST(Job, ANewRunCancelsTheOlderOneWhoseResultIsDropped) {
  std::counting_semaphore<2> finished(0);
  Job<int> job;
  const auto wake = [&] { finished.release(); };
  job.start(
      [](Progress& progress) {
        while (!progress.cancelled) std::this_thread::yield();
        return 1;
      },
      wake);
  job.start([](Progress&) { return 2; }, wake);
  finished.acquire();
  finished.acquire();
  EXPECT_TRUE(job.poll());
  EXPECT_EQ(job.result(), 2);
  EXPECT_FALSE(job.poll());
}

TEST(Job, AFaultInTheWorkReachesTheThreadThatPolls) {
  std::binary_semaphore finished(0);
  Job<int> job;
  job.start([](Progress&) -> int { throw std::logic_error("a bug"); }, [&] { finished.release(); });
  finished.acquire();
  EXPECT_THROW(job.poll(), std::logic_error);
  EXPECT_FALSE(job.poll());
}

}  // namespace
}  // namespace arcsmith
