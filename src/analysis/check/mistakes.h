// The usual mistakes. Each is a program that makes it, and is named only if that program would have
// printed every board.
#pragma once

#include <optional>

#include "analysis/check/evidence.h"

namespace life::check {

/// The first of the usual mistakes that reproduces every board. There must be a fault.
std::optional<Cause> find_cause(const Evidence& evidence);

}  // namespace life::check
