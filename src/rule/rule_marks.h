#pragma once

#include <optional>

#include "life/rule.h"

namespace life {

/// For a History or Super rule, such as LifeHistory: the two-state rule that its live cells follow.
std::optional<Rule> without_marks(const Rule& rule);

/// That, or any other rule as it is.
inline Rule unmarked(const Rule& rule) { return without_marks(rule).value_or(rule); }

}  // namespace life
