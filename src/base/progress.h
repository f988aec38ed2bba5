// Fractions of very large numbers, for progress reports and drawing.
#pragma once

#include <algorithm>
#include <cstddef>

#include "life/count.h"

namespace life {

/// Returns `part / max(whole, 1)`. Both numbers may be past the range of a double.
inline double share_of(const Count& part, const Count& whole) {
  constexpr std::size_t max_bits = 1000;
  if (whole.bit_width() <= max_bits) return part.to_double() / std::max(whole.to_double(), 1.0);
  const Count scale = Count(1) << max_bits;
  return (part * scale / whole).to_double() / scale.to_double();
}

}  // namespace life
