#include "engine/stepper/tree_stages.h"

#include <algorithm>
#include <utility>

namespace life {
namespace {

/// Whether a level can be added to a stage that has so many nodes.
bool has_room_for(const TreeLevel& level, const TreeStage& stage, std::size_t nodes) {
  constexpr std::size_t max_indices = std::size_t{1} << 16;
  constexpr std::size_t max_entries = std::size_t{1} << 18;
  const std::size_t entries = stage.entries.size() * level.classes();
  return entries <= max_entries && entries / nodes <= max_indices;
}

void add_digit(const TreeLevel& level, TreeStage& stage) {
  if (level.classes() == 1) return;  // The rule ignores this cell.
  TreeDigit digit{level.cell, static_cast<std::uint16_t>(level.classes())};
  std::ranges::copy(level.class_of, digit.class_of.begin());
  stage.digits.push_back(digit);
}

}  // namespace

FlatTree::FlatTree(const RuleTree& tree) : states(tree.states()) {
  for (auto level = tree.levels.begin(); level != tree.levels.end();) {
    const std::size_t nodes = level->nodes();
    TreeStage stage{.digits = {}, .entries = level->entries};
    add_digit(*level, stage);
    for (++level; level != tree.levels.end() && has_room_for(*level, stage, nodes); ++level) {
      add_digit(*level, stage);
      for (const TreeNode node : std::exchange(stage.entries, {}))
        std::ranges::copy(level->entries_of(node), std::back_inserter(stage.entries));
    }
    if (!stages.empty()) {
      const auto node_size = static_cast<TreeNode>(stage.entries.size() / nodes);
      for (TreeNode& node : stages.back().entries) node *= node_size;
    }
    stages.push_back(std::move(stage));
  }
  for (const TreeNode state : std::exchange(stages.back().entries, {}))
    outcomes.push_back(static_cast<State>(state));
}

}  // namespace life
