// A rule tree, flattened for speed. Walking a tree takes one dependent load for each cell of the
// neighbourhood. A *stage* does several levels with one load, as a multibit trie does, and vector
// arithmetic makes the index for it.
#pragma once

#include <vector>

#include "rule/tree/rule_tree.h"

namespace life {

/// Some consecutive levels of a tree, as one table.
struct TreeStage {
  /// The cells whose states make an index, as its digits, the most significant first. An index fits
  /// in 16 bits.
  std::vector<Offset> cells;
  /// The entry at a node's start plus an index is the start of a node of the next stage. In the
  /// last stage it is a state. The first stage has one node, which starts at 0.
  std::vector<RuleTree::Node> entries;
};

/// Returns a tree as a few stages, each of which is small enough to make quickly and to stay
/// cached.
std::vector<TreeStage> stages_of(const RuleTree& tree);

}  // namespace life
