// Rules and numbers as people write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "life/count.h"
#include "life/grid.h"
#include "life/rule.h"

namespace life {

struct RuleAndGrid {
  Rule rule;
  std::optional<Grid> grid;  ///< set if the text has a suffix such as ":T100,80"
};

/// Reads "B36/S23", "23/36", "HighLife", "B2-a/S12", "B2/S34H", "W30", "MAP...", "345/2/4" and the
/// like, with an optional grid suffix. A rule of a family that we cannot run comes back as
/// `Rule::foreign`; a malformed one throws InputError.
[[nodiscard]] RuleAndGrid parse_rule(std::string_view text);

/// The canonical spelling, which Golly shares: "B3/S23:T100,80".
[[nodiscard]] std::string to_string(const Rule& rule, const Grid& grid = {});

/// Reads "1000000", "1,000,000", "1e6", "2.5e6" or "2^40": a whole number from 0 to 2^4096.
/// Throws InputError for anything else.
[[nodiscard]] Count parse_count(std::string_view text);

}  // namespace life
