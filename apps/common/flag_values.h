// The parsers have moved; include frontend/value_parsers.h instead.
#pragma once

#include "frontend/value_parsers.h"  // IWYU pragma: export
