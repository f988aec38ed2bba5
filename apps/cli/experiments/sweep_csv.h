// Reads a sweep's CSV file back, for --resume. The file has a header and a row for each trial.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

#include "life/sweep.h"

namespace life::cli {

/// The part of a file that a resumed sweep keeps, which is all but a last line that was cut off.
struct KeptRows {
  std::uint64_t trials = 0;  ///< The number of whole rows.
  std::uint64_t bytes = 0;   ///< The size of the header and those rows.
};

/// Calls `take` with each trial in a file. Throws ParseError unless they are the first trials of
/// `sweep`, in order.
KeptRows read_sweep_csv(const std::filesystem::path& path, const Sweep& sweep,
                        const std::function<void(const Trial&)>& take);

}  // namespace life::cli
