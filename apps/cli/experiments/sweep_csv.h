// A sweep's file: a header, and a row for each trial.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "life/sweep.h"

namespace life::cli {

class SweepCsv {
 public:
  static constexpr std::string_view header =
      "rule,width,height,edges,density,trial,seed,settles_at,period,generation,population\n";

  explicit SweepCsv(const Sweep& sweep);

  [[nodiscard]] std::string row(const Trial& trial) const;

  struct Kept {
    std::uint64_t trials = 0;
    std::uint64_t bytes = 0;  ///< up to a last line that was cut off
  };
  /// Hands over the trials in a file. Throws ParseError unless they are this sweep's first.
  Kept read(const std::filesystem::path& path, const std::function<void(const Trial&)>& take) const;

 private:
  [[nodiscard]] std::string start_of_row(const Trial& trial) const;
  [[nodiscard]] Trial parse_row(std::string_view line, std::uint64_t index) const;

  const Sweep& sweep_;
  std::vector<std::string> rules_;
};

}  // namespace life::cli
