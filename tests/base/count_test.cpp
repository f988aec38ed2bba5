#include <limits>

#include "support/support.h"

namespace life {
namespace {

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();

TEST(Count, CarriesOnPastSixtyFourBits) {
  EXPECT_EQ((Count(largest) + 1).to_string(), "9223372036854775808");
  EXPECT_EQ((Count(-largest) - 2).to_string(), "-9223372036854775809");
  EXPECT_EQ((Count(largest) * largest).to_string(), "85070591730234615847396907784232501249");
  EXPECT_EQ(Count(std::numeric_limits<std::uint64_t>::max()) + 1, Count(1) << 64);
}

TEST(Count, BecomesSmallAgain) {
  const Count huge = Count(1) << 200;
  EXPECT_EQ(huge.to_int64(), std::nullopt);
  EXPECT_EQ((huge + 7 - huge).to_int64(), 7);
  EXPECT_EQ(huge.bit_width(), 201U);
  EXPECT_EQ(huge.to_double(), 0x1p200);
}

TEST(Count, IsSmallExactlyWhenItFitsSixtyFourBits) {
  const Count huge = Count(1) << 200;
  for (const std::int64_t value : {-largest - 1, -largest, std::int64_t{-5'000'000'000},
                                   std::int64_t{0}, std::int64_t{5'000'000'000}, largest})
    EXPECT_EQ((huge + value - huge).to_int64(), value);
  for (const Count& value : {Count(largest) + 1, Count(-largest) - 2, 1 - (Count(1) << 64)})
    EXPECT_EQ(value.to_int64(), std::nullopt) << value;
}

TEST(Count, ComparesAcrossSizes) {
  const Count huge = Count::from_decimal("500000000000000000036");
  EXPECT_LT(Count(largest), huge);
  EXPECT_LT(-huge, Count(-largest));
  EXPECT_GT(huge + 1, huge);
}

TEST(Count, DividesRoundingDown) {
  EXPECT_EQ(Count(-7) / 2, -4);
  EXPECT_EQ(Count(-7) % 2, 1);
  EXPECT_EQ(((Count(3) << 100) + 5) % (Count(1) << 100), 5);
  EXPECT_THROW(Count(1) / 0, InputError);
}

TEST(Count, RefusesAbsurdSizesAndBadDigits) {
  EXPECT_THROW(Count(1) << (std::numeric_limits<std::size_t>::max() / 2), ResourceError);
  const Count half = Count(1) << (Count::max_bits - 1);
  EXPECT_THROW(half * half, ResourceError);
  EXPECT_EQ(error_of([] { std::ignore = Count::from_decimal("12 3"); }),
            "'12 3' is not a whole number");
}

}  // namespace
}  // namespace life
