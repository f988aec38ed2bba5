// Reading and writing rules as text. For numbers, see `parse_count` in count.h.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/count.h"
#include "life/grid.h"
#include "life/rule.h"

namespace life {

/// A rule, and the grid that its text names.
struct RuleAndGrid {
  Rule rule;
  std::optional<Grid> grid;  ///< The grid, if the text has a suffix such as ":T100,80".
};

/// Folders in which to look for .rule files, in order.
using RulePath = std::vector<std::filesystem::path>;

/// Reads "B36/S23", "HighLife", "B2-a/S12", "345/2/4", "LifeHistory", "R5,C2,S33-57,B34-45" and the
/// like, or the name, path or text of a .rule file, with an optional grid suffix.
///
/// A name is looked for in `folders`, in those of the environment variable LIFE_RULE_PATH, among
/// the built-in rules, and then in an installed Golly. A rule that is not found, or is of a family
/// that Lifeform cannot run, comes back as `Rule::foreign`. A malformed one throws InputError.
[[nodiscard]] RuleAndGrid parse_rule(std::string_view text, const RulePath& folders = {});

/// Returns the canonical spelling of a rule and a grid, which is also Golly's: "B3/S23:T100,80".
[[nodiscard]] std::string to_string(const Rule& rule, const Grid& grid = {});

}  // namespace life
