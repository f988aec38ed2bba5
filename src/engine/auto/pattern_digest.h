// A cryptographic digest of a pattern.
#pragma once

#include "base/digest.h"
#include "life/pattern.h"

namespace life {

/// Returns a digest of the cells. It can stand in for the pattern in a comparison, where there is
/// no room to keep a copy.
Sha256 digest_of(const Pattern& pattern);

}  // namespace life
