// A sweep's statistics, the normal form of its densities, and sweeps of other families of rules.
#include <cmath>
#include <memory>

#include "life/sweep.h"
#include "rule/family.h"
#include "support/support.h"

namespace life {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Optional;

TEST(RunningMean, NeedsOneValueForAMeanAndTwoForAnError) {
  RunningMean values;
  EXPECT_EQ(values.mean(), std::nullopt);
  values.add(3);
  EXPECT_EQ(values.mean(), 3);
  EXPECT_EQ(values.standard_error(), std::nullopt);
  values.add(5);
  EXPECT_EQ(values.standard_error(), 1);
}

TEST(RunningMean, LosesNoDigitsToALargeOffset) {
  RunningMean values;
  for (const double value : {4, 7, 13, 16}) values.add(1e12 + value);
  EXPECT_EQ(values.mean(), 1e12 + 10);
  EXPECT_THAT(values.standard_error(), Optional(DoubleNear(std::sqrt(30.0 / 4), 1e-9)));
}

TEST(SweepSummary, LeavesUnsettledTrialsOutOfLifetimeAndPeriodOnly) {
  const Sweep sweep{.grids = {Grid({5, 2}, Edges::dead)}, .densities = {0.1, 0.2}, .trials = 3};
  SweepSummary summary;
  const auto add = [&](std::uint64_t index, std::optional<std::int64_t> period,
                       std::int64_t generation, std::int64_t population) {
    Trial trial = sweep.trial(index);
    trial.period = period;
    trial.generation = generation;
    trial.population = population;
    add_to_summary(summary, sweep, trial);
  };
  add(2, std::nullopt, 99, 5);  // A summary may begin in the middle of a combination.
  add(3, 1, 10, 0);
  add(4, std::nullopt, 99, 9);
  add(5, 2, 20, 3);

  ASSERT_EQ(summary.size(), 2);
  EXPECT_EQ(summary[0].lifetime.mean(), std::nullopt);
  EXPECT_FALSE(summary[0].lifetime_is_lower_bound());
  const TrialStatistics& last = summary[1];
  EXPECT_EQ(last.density, 1);
  EXPECT_EQ(last.trials(), 3);
  EXPECT_EQ(last.left_out(), 1);
  EXPECT_TRUE(last.lifetime_is_lower_bound());
  EXPECT_EQ(last.lifetime.mean(), 15);
  EXPECT_EQ(last.period.mean(), 1.5);
  EXPECT_THAT(last.final_density.mean(), Optional(DoubleNear(0.4, 1e-12)));
}

TEST(SweepDensity, ARangeHoldsTheValuesThatAUserWouldType) {
  EXPECT_THAT(density_range(0.1, 0.4, 0.1, 9), ElementsAre(0.1, 0.2, 0.3, 0.4));
  EXPECT_THAT(density_range(0, 1, 1.0 / 3, 3), ElementsAre(0, 0.333333333333, 0.666666666666));
  EXPECT_THAT(density_range(0.2, 0.1, 0.1, 9), IsEmpty());
  EXPECT_THAT(density_range(0, 1, 1e-13, 9), IsEmpty());
  EXPECT_THAT(density_range(0, std::nan(""), 0.1, 9), IsEmpty());
}

/// A rule that is no table of 3x3 squares, under which every cell dies at once.
class Extinction final : public RuleDefinition {
 public:
  [[nodiscard]] std::string spelling() const override { return "Extinction"; }
  [[nodiscard]] State next_state(const Surroundings& /*cells*/) const override { return 0; }
};

TEST(Sweep, RunsAnotherFamilyOnGridsThatLifeWouldRunInLanes) {
  const Sweep sweep{.rules = {rule_defined_by(std::make_shared<Extinction>())},
                    .grids = {Grid({6, 6}, Edges::wrap)},
                    .densities = {0.5},
                    .trials = 70};
  SweepSummary summary;
  run_sweep(sweep, [&](const Trial& trial) { add_to_summary(summary, sweep, trial); },
            {.threads = 1});
  ASSERT_EQ(summary.size(), 1);
  EXPECT_EQ(summary[0].settled(), 70);
  EXPECT_EQ(summary[0].lifetime.mean(), 1);
  EXPECT_EQ(summary[0].final_density.mean(), 0);
}

}  // namespace
}  // namespace life
