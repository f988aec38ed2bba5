// Means and standard errors, for each rule, grid and density of a sweep.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "life/sweep.h"
#include "picture/chart.h"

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
  /// Lifetime and period are of the trials that settled.
  struct Setting {
    Trial first;
    Average lifetime{};
    Average period{};
    Average final_density{};
  };

  const Sweep& sweep_;
  std::vector<Setting> settings_;
};

}  // namespace life::cli
