// Giving a world the rule that a user has typed. There are two steps, so that a player can report
// bad text at once, and change the world later on the thread that owns it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/notation.h"
#include "life/simulation.h"
#include "life/world.h"

namespace life {

/// Reads a typed rule, with any grid suffix, for the world `current`, whose cells are ignored.
///
/// The name of the current rule means that very rule, wherever its file came from. A suffix that
/// spells the current grid gives that very grid, so it keeps any dead ring. Throws InputError for
/// bad text. If `run_options` is given, it also throws what `check_runnable` does.
RuleAndGrid read_typed_rule(std::string_view text, const World& current, const RulePath& rule_path,
                            const std::optional<RunOptions>& run_options);

/// Reads the rule of a census, which has no grid. A History or Super rule gives its two-state rule,
/// since that leaves the same objects.
Rule parse_census_rule(std::string_view text);

/// What to do with cells that lie outside a new grid, or are in states that a new rule lacks.
enum class Misfits : std::uint8_t {
  refuse,  ///< Throw InputError.
  remove,  ///< Kill them. A pattern that is not all within a new grid is first centred on it.
};

/// Gives the world the rule, and the grid if there is one. Returns notes for the user. Under a rule
/// with B0 this may reset the generation to 0, or be refused: see `change_rule_and_grid`. A change
/// from History or Super to a plain rule keeps the live cells, and drops the marks.
std::vector<std::string> change_rule(World& world, const RuleAndGrid& change, Misfits misfits);

}  // namespace life
