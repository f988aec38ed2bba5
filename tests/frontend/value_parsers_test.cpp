#include "frontend/value_parsers.h"

#include "support/support.h"

namespace life {
namespace {

// A trial's seed follows from every bit of its density, so these may never change.
TEST(ValueParsers, GiveTheDensitiesOfSavedSweeps) {
  EXPECT_THAT(parse_densities("0.1:0.3:0.1,35%,0.3333333333333333"),
              testing::ElementsAre(0.1, 0.2, 0.3, 0.35, 0.3333333333333333));
}

TEST(ValueParsers, RefuseARangeThatFallsOrIsTooLong) {
  for (const char* text : {"0.3:0.1:0.1", "0.1:0.3:0", "0.1:0.3", "0:1:0.00009"})
    EXPECT_THROW(parse_densities(text), InputError) << text;
  EXPECT_EQ(parse_densities("0:1:0.0001").size(), 10'001U);
}

}  // namespace
}  // namespace life
