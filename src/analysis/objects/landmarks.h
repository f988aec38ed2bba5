// Guesses how far a gun, a puffer or a large spaceship moves in its period, whatever it gives off.
//
// A *landmark* is a small patch of changing cells that is rare in its generation, as a spark of a
// reaction is. It occurs again one period later, so each such pair votes for a shift.
#pragma once

#include <cstdint>

#include "analysis/objects/trials.h"

namespace life::objects {

/// Returns the shift with most votes, between a pattern and the same pattern `period` generations
/// `later`. It is (0,0) if there are no votes.
Offset likeliest_shift(const Pattern& pattern, const Pattern& later, std::int64_t period,
                       const Trials& trials);

}  // namespace life::objects
