#include "system/memory.h"

#include "support/support.h"

namespace life {
namespace {

TEST(PageBuffer, RefusesASizeWhoseBytesOverflow) {
  // In 64 bits, the size in bytes would wrap around to 8.
  EXPECT_THROW(platform::PageBuffer((std::uint64_t{1} << 61) + 1), ResourceError);
}

}  // namespace
}  // namespace life
