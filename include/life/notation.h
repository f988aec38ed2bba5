// Reading and writing rules as text. For numbers, see `parse_count` in count.h.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "life/count.h"
#include "life/grid.h"
#include "life/rule.h"

namespace life {

/// A rule, and the grid that its text names.
struct RuleAndGrid {
  Rule rule;
  std::optional<Grid> grid;  ///< The grid, if the text has a suffix such as ":T100,80".
};

/// Reads "B36/S23", "23/36", "HighLife", "B2-a/S12", "B2/S34H", "W30", "MAP...", "345/2/4" and the
/// like, with an optional grid suffix. A rule of a family that Lifeform cannot run comes back as
/// `Rule::foreign`; a malformed one throws InputError.
[[nodiscard]] RuleAndGrid parse_rule(std::string_view text);

/// Returns the canonical spelling of a rule and a grid, which is also Golly's: "B3/S23:T100,80".
[[nodiscard]] std::string to_string(const Rule& rule, const Grid& grid = {});

}  // namespace life
