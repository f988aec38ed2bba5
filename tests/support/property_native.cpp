// Properties are checked by RapidCheck, which shrinks any counterexample.
#include <rapidcheck.h>

#include "support/support.h"

namespace life {

std::int64_t draw(std::int64_t least, std::int64_t most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

void check_property(const std::function<void()>& property) {
  EXPECT_TRUE(rc::check([&] { property(); }));
}

void require(bool condition, const std::string& what) {
  if (!condition) RC_FAIL(what);
}

}  // namespace life
