// The transition tables of .rule files, and their compilation into trees.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "rule/tree/rule_tree.h"

namespace life {

/// The rearrangements of a transition's neighbours that count as the same transition. The
/// neighbours are taken as a ring, in the table's order.
struct TableSymmetry {
  std::size_t rotations = 1;  ///< The number of evenly spaced turns of the ring.
  bool reflects = false;      ///< Whether the ring may be mirrored about its first neighbour.
  bool permutes = false;      ///< Whether the neighbours may come in any order at all.
};

/// A list of transitions, of which the first that matches gives a cell's next state. If none
/// matches, the cell keeps its state.
struct TransitionTable {
  using StateSet = std::bitset<Rule::max_states>;
  /// For each of `cells`, the index in `sets` of the states that match there.
  using Inputs = std::array<std::uint32_t, 9>;

  /// A line of the table, with one value put in for each variable that it uses twice.
  struct Transition {
    Inputs inputs{};
    State output = 0;
  };

  /// Returns the centre's next state, by trying each transition in turn.
  [[nodiscard]] State next_state(const Surroundings& around) const;
  /// Returns the tree that agrees with `next_state`. Throws InputError if that is too large.
  [[nodiscard]] RuleTree compile() const;

  int states = 2;
  std::vector<Offset> cells{};  ///< The centre, and then the ring of neighbours.
  TableSymmetry symmetry{};
  std::vector<StateSet> sets{};  ///< The distinct sets of states that the transitions use.
  std::vector<Transition> transitions{};
};

}  // namespace life
