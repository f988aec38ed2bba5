// A @TREE gives num_states, num_neighbors and num_nodes, and then a line for each node, with the
// root last. A line is the node's height, and an entry for each state: at height 1 a new state, and
// above that the number of an earlier node, counted from 0.
#include <array>

#include "base/text.h"
#include "format/rule_file/rule_file.h"

namespace life {
namespace {

/// Returns the cells in the order in which Golly's trees read them. The corners come first.
std::vector<Offset> golly_order(int neighbours) {
  constexpr std::array<Offset, 9> cells{
      {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {0, 0}}};
  return {cells.end() - neighbours - 1, cells.end()};
}

/// A node of the file, as the builder knows it.
struct BuiltNode {
  int height;
  TreeNode node;
};

/// Returns the node whose number is `word`, which must be of this height.
TreeNode earlier_node(const Source& source, std::string_view word,
                      const std::vector<BuiltNode>& nodes, int height) {
  const int number =
      number_in(source, word, "an earlier node", 0, static_cast<int>(nodes.size()) - 1);
  const BuiltNode& found = nodes[static_cast<std::size_t>(number)];
  if (found.height != height)
    source.fail(word, "node {} is of depth {}, but this needs one of depth {}", number,
                found.height, height);
  return found.node;
}

}  // namespace

RuleTree read_tree(const Source& source, std::string_view heading, const SectionLines& lines) {
  constexpr std::size_t settings = 3;
  const auto setting = [&](std::string_view key) {
    for (const std::string_view line : std::span(lines).first(std::min(settings, lines.size()))) {
      if (const std::optional<std::string_view> value = value_of(key, line)) return *value;
    }
    source.fail(heading, "the tree's first three lines must include {}=", key);
  };
  const int states =
      number_in(source, setting("num_states"), "a number of states", 2, Rule::max_states);
  const std::string_view neighbours = setting("num_neighbors");
  if (neighbours != "4" && neighbours != "8")
    source.fail(neighbours, "a tree has 4 or 8 neighbours");
  const std::string_view stated_nodes = setting("num_nodes");
  if (to_number<std::size_t>(stated_nodes) != lines.size() - settings)
    source.fail(stated_nodes, "the tree has {}, not {}", counted(lines.size() - settings, "node"),
                in_quotes(stated_nodes));

  TreeBuilder builder(RuleTree::blank(states, golly_order(neighbours.front() - '0')));
  const auto depth = static_cast<int>(builder.depth());
  std::vector<BuiltNode> nodes;
  for (const std::string_view line : std::span(lines).subspan(settings)) {
    const std::vector<std::string_view> words = words_of(line);
    if (std::ssize(words) != 1 + states)
      source.fail(line, "expected a node's depth and {} entries, found {}", states,
                  counted(words.size(), "number"));
    const int height = number_in(source, words.front(), "a depth", 1, depth);
    if (height > 1 && nodes.empty()) source.fail(line, "the first node must be of depth 1");
    std::vector<TreeNode> entries;
    for (const std::string_view word : std::span(words).subspan(1)) {
      entries.push_back(
          height == 1 ? static_cast<TreeNode>(number_in(source, word, "a state", 0, states - 1))
                      : earlier_node(source, word, nodes, height - 1));
    }
    const auto build = [&](std::string_view /*line*/) {
      return builder.node(static_cast<std::size_t>(depth - height), entries);
    };
    nodes.push_back({height, source.parsed(line, build)});
  }
  if (nodes.empty() || nodes.back().height != depth)
    source.fail(lines.back(), "the last node is the root, which must be of depth {}", depth);
  return builder.tree_under(nodes.back().node);
}

}  // namespace life
