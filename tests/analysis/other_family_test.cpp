// What the analyses and the palette do with a rule that is not a table of 3x3 squares.
#include <memory>

#include "analysis/identify/fate.h"
#include "life/census.h"
#include "picture/palette.h"
#include "rule/family.h"
#include "support/support.h"

namespace life {
namespace {

/// Every cell moves two cells to the east. With `keeps_original`, it also leaves a copy behind.
class Drift final : public RuleDefinition {
 public:
  Drift(int states, bool keeps_original) : states_(states), keeps_original_(keeps_original) {}

  [[nodiscard]] std::string spelling() const override { return "Drift"; }
  [[nodiscard]] int states() const override { return states_; }
  [[nodiscard]] int range() const override { return 2; }
  [[nodiscard]] State next_state(const Surroundings& cells) const override {
    return keeps_original_ && cells.centre() != 0 ? cells.centre() : cells[{-2, 0}];
  }

 private:
  int states_;
  bool keeps_original_;
};

Rule drift(int states = 2, bool keeps_original = false) {
  return rule_defined_by(std::make_shared<Drift>(states, keeps_original));
}

TEST(OtherFamily, IsIdentifiedByARepeatOfTheWholePattern) {
  EXPECT_FALSE(has_objects(drift()));
  // In Life, these cells would be a block.
  const Identity identity = identify({.pattern = picture("OO OO"), .rule = drift()}, 100);
  EXPECT_EQ(identity.kind, Fate::spaceship);
  EXPECT_EQ(identity.period, 1);
  EXPECT_EQ(identity.shift, (Offset{2, 0}));
  EXPECT_EQ(identity.apgcode, "");
  EXPECT_EQ(identity.objects, ObjectCounts{});
  EXPECT_EQ(identity.unnamed_cells, 4);
}

TEST(OtherFamily, IsUnknownIfItNeverRepeats) {
  const Identity identity = identify({.pattern = picture("O"), .rule = drift(2, true)}, 100);
  EXPECT_EQ(identity.kind, Fate::unknown);
  EXPECT_EQ(identity.population, 101);
}

TEST(OtherFamily, HasNoCensus) {
  Census census{.root = "test", .rule = drift()};
  EXPECT_THAT(error_of([&] { extend(census, 1); }), testing::HasSubstr("given apgcodes"));
}

TEST(OtherFamily, HasAContrastingColourForEachState) {
  const Palette palette = palette_of(light_colours, {.rule = drift(12)});
  ASSERT_EQ(palette.size(), ink::of_state(11) + 1U);
  // The neighbouring ages of a Generations rule would be about 25 apart.
  for (State state = 2; state < 11; ++state) {
    const Ink own = ink::of_state(state);
    EXPECT_GT(squared_distance(palette[own], palette[own + 1U]), 60 * 60) << int{state};
  }
}

}  // namespace
}  // namespace life
