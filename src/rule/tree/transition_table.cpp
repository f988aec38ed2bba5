// Each transition becomes a small tree of its own, whose other outcome is "no match". Two trees are
// merged by walking both at once, and taking the first one's outcome wherever it has one. Merging
// neighbours in the list, and then neighbouring pairs and so on, keeps most merges small.
#include "rule/tree/transition_table.h"

#include <algorithm>
#include <bit>
#include <set>
#include <span>
#include <unordered_map>

namespace life {
namespace {

using Node = TreeNode;
using Inputs = TransitionTable::Inputs;
using Transition = TransitionTable::Transition;

/// Returns the distinct turned and mirrored copies of a transition's inputs.
std::vector<Inputs> images_of(const Inputs& inputs, const TransitionTable& table) {
  const std::size_t ring = table.cells.size() - 1;
  std::vector<Inputs> images;
  for (std::size_t turn = 0; turn < ring; turn += ring / table.symmetry.rotations) {
    for (const bool is_mirrored : {false, table.symmetry.reflects}) {
      Inputs image = inputs;
      for (std::size_t i = 0; i < ring; ++i)
        image[1 + i] = inputs[1 + ((turn + (is_mirrored ? ring - i : i)) % ring)];
      if (std::ranges::count(images, image) == 0) images.push_back(image);
    }
  }
  return images;
}

/// Whether each neighbour can be given an input of its own that it matches.
bool matches_in_some_order(const Inputs& inputs, const TransitionTable& table,
                           const Surroundings& around) {
  const std::size_t ring = table.cells.size() - 1;
  // An index is a set of inputs. It is marked if the first neighbours can take exactly those.
  std::vector<bool> can_take(std::size_t{1} << ring);
  can_take[0] = true;
  for (std::size_t taken = 0; taken + 1 < can_take.size(); ++taken) {
    if (!can_take[taken]) continue;
    const State next = around[table.cells[1 + static_cast<std::size_t>(std::popcount(taken))]];
    for (std::size_t i = 0; i < ring; ++i) {
      if (table.sets[inputs[1 + i]][next]) can_take[taken | (std::size_t{1} << i)] = true;
    }
  }
  return can_take.back();
}

/// Returns a tree with no nodes. Neighbours' states share a class if no transition tells them
/// apart.
RuleTree blank_tree_for(const TransitionTable& table) {
  std::set<std::uint32_t> used;
  for (const Transition& transition : table.transitions)
    used.insert(transition.inputs.begin() + 1, transition.inputs.begin() + std::ssize(table.cells));
  const TreeLevel neighbour({}, table.states, [&](State state) {
    std::vector<Node> holding;
    std::ranges::copy_if(used, std::back_inserter(holding),
                         [&](std::uint32_t set) { return table.sets[set][state]; });
    return holding;
  });
  RuleTree tree = RuleTree::blank(table.states, std::span(table.cells).first(1));
  for (const Offset cell : std::span(table.cells).subspan(1))
    tree.levels.emplace_back(neighbour).cell = cell;
  return tree;
}

class TableCompiler {
 public:
  explicit TableCompiler(const TransitionTable& table)
      : table_(table),
        builder_(blank_tree_for(table)),
        no_match_(depth() + 1, Rule::max_states),
        merged_(depth()) {
    for (std::size_t level = depth(); level-- > 0;)
      no_match_[level] = node(level, [&](std::size_t /*state*/) { return no_match_[level + 1]; });
  }

  RuleTree compile() && {
    const Node unchanged = node(0, [&](std::size_t centre) {
      auto below = static_cast<Node>(centre);
      for (std::size_t level = depth() - 1; level > 0; --level)
        below = node(level, [&](std::size_t /*state*/) { return below; });
      return below;
    });
    return builder_.tree_under(first_of(0, tree_of(table_.transitions), unchanged));
  }

 private:
  [[nodiscard]] std::size_t depth() const { return builder_.depth(); }

  /// Returns the node whose entries are `entry_for(state)`, given a state of each class.
  Node node(std::size_t level, const auto& entry_for) {
    const std::vector<State>& examples = builder_.level(level).examples;
    std::vector<Node> entries(examples.size());
    builder_.spend(entries.size() / 8);  // Finding a node again costs time, too.
    std::ranges::transform(examples, entries.begin(), entry_for);
    return builder_.node(level, entries);
  }

  /// Returns the node that leads to `below` for the states of a set, and otherwise to no match.
  Node node_requiring(std::size_t level, std::uint32_t set, Node below) {
    return node(level, [&](std::size_t state) {
      return table_.sets[set][state] ? below : no_match_[level + 1];
    });
  }

  /// Returns the node that gives the outcome of `first` where that matches, and else of `second`.
  Node first_of(std::size_t level, Node first, Node second) {
    if (first == no_match_[level]) return second;
    if (second == no_match_[level] || second == first || level == depth()) return first;
    const std::uint64_t pair = (std::uint64_t{first} << 32) | second;
    if (const auto known = merged_[level].find(pair); known != merged_[level].end())
      return known->second;
    constexpr std::size_t cost_of_remembering = 10;
    builder_.spend(cost_of_remembering);
    const TreeLevel& made = builder_.level(level);
    const Node both = node(level, [&](std::size_t state) {
      const State kind = made.class_of[state];
      return first_of(level + 1, made.entries_of(first)[kind], made.entries_of(second)[kind]);
    });
    return merged_[level][pair] = both;
  }

  Node tree_of(std::span<const Transition> transitions) {
    if (transitions.empty()) return no_match_[0];
    if (transitions.size() == 1) return tree_of(transitions.front());
    const Node earlier = tree_of(transitions.first(transitions.size() / 2));
    return first_of(0, earlier, tree_of(transitions.subspan(transitions.size() / 2)));
  }

  Node tree_of(const Transition& transition) {
    const Node ring = table_.symmetry.permutes ? in_any_order(transition) : in_order(transition);
    return node_requiring(0, transition.inputs[0], ring);
  }

  /// Returns the node of level 1 that matches the neighbours in any image of a transition.
  Node in_order(const Transition& transition) {
    Node any_image = no_match_[1];
    for (const Inputs& image : images_of(transition.inputs, table_)) {
      Node below = transition.output;
      for (std::size_t level = depth() - 1; level > 0; --level)
        below = node_requiring(level, image[level], below);
      any_image = first_of(1, any_image, below);
    }
    return any_image;
  }

  /// Returns the node of level 1 that matches the neighbours of a transition in any order.
  Node in_any_order(Transition transition) {
    std::ranges::sort(std::span(transition.inputs).subspan(1, depth() - 1));
    std::unordered_map<unsigned, Node> known;
    return matching_rest(transition, 0, known);
  }

  /// Returns the node that matches the remaining neighbours, once the inputs in the set `taken`
  /// have been given to the first ones. Of equal inputs, which are adjacent, the first is taken
  /// first.
  Node matching_rest(const Transition& transition, unsigned taken,
                     std::unordered_map<unsigned, Node>& known) {
    const std::size_t level = 1 + static_cast<std::size_t>(std::popcount(taken));
    if (level == depth()) return transition.output;
    if (const auto found = known.find(taken); found != known.end()) return found->second;
    const auto is_free = [&](std::size_t input) { return ((taken >> input) & 1) == 0; };
    Node any_choice = no_match_[level];
    for (std::size_t input = 1; input < depth(); ++input) {
      const std::uint32_t set = transition.inputs[input];
      const bool must_wait = input > 1 && is_free(input - 1) && transition.inputs[input - 1] == set;
      if (!is_free(input) || must_wait) continue;
      const Node rest = matching_rest(transition, taken | (1U << input), known);
      any_choice = first_of(level, any_choice, node_requiring(level, set, rest));
    }
    return known[taken] = any_choice;
  }

  const TransitionTable& table_;
  TreeBuilder builder_;
  // The node of each level under which nothing matches. Below the last, it is no valid state.
  std::vector<Node> no_match_;
  std::vector<std::unordered_map<std::uint64_t, Node>> merged_;  // The results of `first_of`.
};

}  // namespace

State TransitionTable::next_state(const Surroundings& around) const {
  const auto matches = [&](const Inputs& inputs) {
    for (std::size_t i = 1; i < cells.size(); ++i) {
      if (!sets[inputs[i]][around[cells[i]]]) return false;
    }
    return true;
  };
  for (const auto& [inputs, output] : transitions) {
    if (!sets[inputs[0]][around.centre()]) continue;
    if (symmetry.permutes ? matches_in_some_order(inputs, *this, around)
                          : std::ranges::any_of(images_of(inputs, *this), matches))
      return output;
  }
  return around.centre();
}

RuleTree TransitionTable::compile() const { return TableCompiler(*this).compile(); }

}  // namespace life
