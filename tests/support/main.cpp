#include <gmock/gmock.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>

int main(int count, char** arguments) {
  // Property tests draw the same cases every time, unless RC_PARAMS asks for others.
  setenv("RC_PARAMS", "seed=1 max_success=200", 0);  // NOLINT(concurrency-mt-unsafe)
#ifdef __SANITIZE_ADDRESS__
  // AddressSanitizer makes stack frames several times larger, and the deepest trees have thousands
  // of levels.
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min(rlim_t{64} << 20, stack.rlim_max);
  setrlimit(RLIMIT_STACK, &stack);
#endif
  testing::InitGoogleMock(&count, arguments);
  return RUN_ALL_TESTS();
}
