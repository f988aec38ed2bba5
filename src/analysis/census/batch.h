#pragma once

#include <cstdint>

#include "life/census.h"

namespace life {

/// What a thread counts at a time.
inline constexpr std::uint64_t batch_soups = 16;

/// Adds the next soups. Says whether to go on: not if the first batch shows that the rule explodes.
bool append(Census& census, const Census& later);

}  // namespace life
