#include "engine/stepper/tree_stages.h"

#include <algorithm>
#include <utility>

namespace life {

std::vector<TreeStage> stages_of(const RuleTree& tree) {
  constexpr std::size_t max_entries = std::size_t{1} << 16;
  std::vector<TreeStage> stages;
  for (std::size_t level = 0; level < tree.levels.size();) {
    TreeStage stage{{tree.cells[level]}, tree.levels[level]};
    const std::size_t nodes = stage.entries.size() / tree.states;
    for (++level; level < tree.levels.size(); ++level) {
      if (stage.entries.size() * tree.states > max_entries) break;
      stage.cells.push_back(tree.cells[level]);
      for (const RuleTree::Node node : std::exchange(stage.entries, {})) {
        const auto below = std::span(tree.levels[level]).subspan(node * tree.states, tree.states);
        stage.entries.insert(stage.entries.end(), below.begin(), below.end());
      }
    }
    if (!stages.empty()) {
      const auto node_size = static_cast<RuleTree::Node>(stage.entries.size() / nodes);
      for (RuleTree::Node& node : stages.back().entries) node *= node_size;
    }
    stages.push_back(std::move(stage));
  }
  return stages;
}

}  // namespace life
