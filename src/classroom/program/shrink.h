// Makes a failing case as small as it can be, so that a student can follow it by hand.
#pragma once

#include <functional>

#include "classroom/program/attempt.h"

namespace life::check {

/// Runs the program on one case.
using TryCase = std::function<Attempt(const Case&)>;

/// Returns an attempt that fails in the same way as `failure`. Unless that takes too many runs, no
/// cell and no step can be taken from it. It has the smallest size if that will do.
Attempt shrink(Attempt failure, const Specification& specification, const TryCase& try_case);

}  // namespace life::check
