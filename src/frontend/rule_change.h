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

/// Reads a typed rule, with any grid suffix, for a world whose grid is `current`.
///
/// A History or Super rule becomes its two-state rule. A suffix that spells `current` gives
/// `current` itself, so a grid keeps its dead ring, which no suffix can express. Throws InputError
/// for bad text. If `run_options` is given, it also throws what `check_runnable` does.
RuleAndGrid read_typed_rule(std::string_view text, const Grid& current,
                            const std::optional<RunOptions>& run_options);

/// What to do with cells that lie outside a new grid, or are in states that a new rule lacks.
enum class Misfits : std::uint8_t {
  refuse,  ///< Throw InputError.
  remove,  ///< Kill them. A pattern that is not all within a new grid is first centred on it.
};

/// Gives the world the rule, and the grid if there is one. Returns notes for the user. Under a rule
/// with B0 this may reset the generation to 0, or be refused: see `change_rule_and_grid`.
std::vector<std::string> change_rule(World& world, const RuleAndGrid& change, Misfits misfits);

}  // namespace life
