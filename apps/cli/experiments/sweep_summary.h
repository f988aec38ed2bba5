// Means and standard errors, for each rule, grid and density of a sweep.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "life/sweep.h"
#include "picture/figure/chart.h"

namespace life::cli {

/// By Welford's method, which loses no digits to large sums.
class Average {
 public:
  void add(double value);
  [[nodiscard]] std::uint64_t count() const { return count_; }
  [[nodiscard]] std::optional<double> mean() const;
  /// None for fewer than two values.
  [[nodiscard]] std::optional<double> standard_error() const;

 private:
  std::uint64_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

class SweepSummary {
 public:
  explicit SweepSummary(const Sweep& sweep) : sweep_(sweep) {}

  /// In the sweep's order.
  void add(const Trial& trial);

  [[nodiscard]] std::string table() const;
  /// An object a line.
  [[nodiscard]] std::string json() const;
  /// Against the density; or if there is only one, the grid's side.
  [[nodiscard]] Chart chart() const;

 private:
  /// Lifetime and period are means of the trials that settled. The final density is of all trials.
  struct Setting {
    [[nodiscard]] std::uint64_t left_out() const {
      return final_density.count() - lifetime.count();
    }
    [[nodiscard]] bool lifetime_is_lower_bound() const {
      return left_out() > 0 && lifetime.count() > 0;
    }

    Trial first;
    Average lifetime{};
    Average period{};
    Average final_density{};
  };

  /// The number of trials, in all settings, that did not settle.
  [[nodiscard]] std::uint64_t left_out() const;
  /// Lines that say what those trials do to the means. There are none if all trials settled.
  [[nodiscard]] std::vector<std::string> caveats() const;

  const Sweep& sweep_;
  std::vector<Setting> settings_;
};

}  // namespace life::cli
