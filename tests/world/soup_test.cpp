#include "life/soup.h"

#include <algorithm>
#include <cmath>

#include "support/support.h"

namespace life {
namespace {

// Returns the FNV-1a hash of the coordinates, which does not depend on how Pattern hashes.
std::uint64_t digest(const Pattern& pattern) {
  std::uint64_t hash = 0xcbf2'9ce4'8422'2325;
  for (const auto [x, y] : pattern.cells()) {
    for (const std::int64_t value : {x, y})
      hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x100'0000'01b3;
  }
  return hash;
}

// Users keep seeds, so these digests may never change.
TEST(Soup, IsTheSameInEveryRelease) {
  EXPECT_EQ(digest(random_soup({0, 0, 200, 100}, 0.5, 1)), 1'847'874'655'432'593'511U);
  EXPECT_EQ(digest(random_soup({0, 0, 200, 100}, 0.37, 9'007'199'254'740'991)),
            11'939'587'926'114'883'955U);
}

TEST(Soup, DependsOnlyOnColumnAndRow) {
  const Pattern large = random_soup({0, 0, 300, 200}, 0.3, 7);
  EXPECT_EQ(random_soup({-77, 13, 130, 70}, 0.3, 7),
            large.clipped({0, 0, 130, 70}).translated({-77, 13}));
  EXPECT_NE(random_soup({0, 0, 300, 200}, 0.3, 8), large);
}

TEST(Soup, HasTheDensityAskedFor) {
  for (const double density : {0.001, 0.3, 0.5, 0.9}) {
    const double found = random_soup({0, 0, 1000, 1000}, density, 3).population().to_double() / 1e6;
    EXPECT_NEAR(found, density, 4 * std::sqrt(density * (1 - density) / 1e6));
  }
  EXPECT_EQ(random_soup({5, 5, 70, 3}, 0, 3).population(), 0);
  EXPECT_EQ(random_soup({5, 5, 70, 3}, 1, 3).population(), 210);
  EXPECT_THROW(std::ignore = random_soup({0, 0, 1, 1}, 1.5, 3), InputError);
}

TEST(Soup, OnlyGainsCellsAsTheDensityRises) {
  EXPECT_TRUE(std::ranges::includes(random_soup({0, 0, 99, 99}, 0.41, 5).cells(),
                                    random_soup({0, 0, 99, 99}, 0.4, 5).cells()));
}

}  // namespace
}  // namespace life
