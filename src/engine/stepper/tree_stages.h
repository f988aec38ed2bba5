// A rule tree, flattened for speed. Walking a tree takes one dependent load for each cell of the
// neighbourhood. A *stage* does several levels with one load, as a multibit trie does, and vector
// arithmetic makes the index for it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rule/tree/rule_tree.h"

namespace life {

/// A digit of a stage's index, which is the class of one cell's state.
struct TreeDigit {
  Offset cell;
  std::uint16_t base = 1;  ///< The number of classes.
  alignas(16) std::array<State, Rule::max_states> class_of{};
};

/// Some consecutive levels of a tree, as one table.
struct TreeStage {
  /// The digits of an index, the most significant first. An index fits in 16 bits.
  std::vector<TreeDigit> digits;
  /// The entry at a node's start plus an index is the start of a node of the next stage. The first
  /// stage has one node, which starts at 0. The last has `FlatTree::outcomes` instead.
  std::vector<TreeNode> entries;
};

/// A tree as a few stages, each of which is small enough to make quickly and to stay cached.
struct FlatTree {
  explicit FlatTree(const RuleTree& tree);

  int states;
  std::vector<TreeStage> stages;
  std::vector<State> outcomes;  ///< The entries of the last stage, which are states.
};

}  // namespace life
