// The limit on numbers that people type. `parse_count` itself is declared in life/count.h.
#pragma once

#include "life/count.h"

namespace life {

/// Returns 2^4096, which is the largest number that `parse_count` reads, and so the last generation
/// that can be asked for.
const Count& largest_count();

}  // namespace life
