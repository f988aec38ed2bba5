// Explaining to a student why a cell lives or dies.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "life/world.h"
#include "rule/moore_rule.h"

namespace life::classroom {

/// What becomes of one cell in the next generation, and why.
struct CellFate {
  /// The states of the 3x3 square around the cell, in reading order, as the rule sees them. So they
  /// come from across a joined edge, and from a background that is alive.
  std::array<State, 9> square{};
  /// The cells of the square that the rule looks at, with the same bits as an index into its table.
  unsigned looked_at = 0;
  State next = 0;                        ///< The cell's state in the next generation.
  std::vector<std::string> sentences{};  ///< Its state and neighbours, and the rule's clause.
};

/// Returns the fate of a cell in the grid's frame. Throws InputError if the rule cannot be run.
CellFate fate_of(const World& world, Cell cell);

/// Returns the sentence that says what a rule does to the centre of a square, which is given as an
/// index into the rule's table.
std::string clause_of(const MooreRule& rule, unsigned square);

}  // namespace life::classroom
