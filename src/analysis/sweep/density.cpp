// The normal form of a sweep's densities. Saved sweeps depend on it, and a test pins it.
#include <fmt/format.h>

#include <cmath>

#include "base/text.h"
#include "life/sweep.h"

namespace life {
namespace {

bool is_probability(double value) { return value >= 0 && value <= 1; }

}  // namespace

// Going through decimal text rounds correctly, which scaling by 10^15 does not always do.
double normal_density(double density) {
  const double rounded = to_number<double>(fmt::format("{:.15f}", density)).value_or(density);
  return rounded + 0.0;  // Adding 0 turns -0 into 0.
}

// The range is counted in whole units, so that no rounding error adds up or loses the last value.
std::vector<double> density_range(double from, double to, double step, std::size_t most) {
  static constexpr double units_in_one = 1e12;
  const auto in_units = [](double value) { return std::llround(value * units_in_one); };
  if (!is_probability(from) || !is_probability(to) || !is_probability(step) || in_units(step) == 0)
    return {};
  std::vector<double> densities;
  for (auto at = in_units(from); at <= in_units(to) && densities.size() < most;
       at += in_units(step))
    densities.push_back(static_cast<double>(at) / units_in_one);
  return densities;
}

}  // namespace life
