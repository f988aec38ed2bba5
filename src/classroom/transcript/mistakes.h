// The usual mistakes. Each is a program that makes it, and is named only if that program would have
// printed every board. Failing that, faults that lie only near the edges get a hint.
#pragma once

#include <optional>

#include "classroom/transcript/printed_run.h"

namespace life::check {

/// Returns the first of the usual mistakes that reproduces every board, or else a hint if only
/// cells near the edges are wrong. The run must have a fault.
std::optional<Cause> find_cause(const PrintedRun& run);

}  // namespace life::check
