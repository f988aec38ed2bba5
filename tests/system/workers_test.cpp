#include "system/workers.h"

#include <chrono>

#include "support/support.h"

namespace life {
namespace {

TEST(WorkerThreads, RunEveryTaskOnceWhetherAwakeOrAsleep) {
  Workers workers(4);
  for (std::size_t job = 0; job < 2000; ++job) {
    if (job % 200 == 0) std::this_thread::sleep_for(std::chrono::milliseconds(2));
    std::vector<int> runs(job % 11);
    workers.for_each(runs.size(), [&](std::size_t task) { ++runs[task]; });
    ASSERT_THAT(runs, testing::Each(1));
  }
}

TEST(WorkerThreads, PassOnAnExceptionAndCarryOn) {
  Workers workers(3);
  const auto fail_second = [](std::size_t task) {
    if (task == 1) throw ResourceError("full");
  };
  EXPECT_EQ(error_of([&] { workers.for_each(3, fail_second); }), "full");
  EXPECT_EQ(error_of([&] { workers.for_each(1, fail_second); }), "no error");
}

}  // namespace
}  // namespace life
