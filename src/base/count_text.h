#pragma once

#include "life/count.h"

namespace life {

/// 2^4096: the most that `parse_count` reads, and so the last generation that can be asked for.
const Count& largest_count();

}  // namespace life
