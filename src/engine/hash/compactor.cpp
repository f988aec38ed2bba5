#include "engine/hash/compactor.h"

#include <span>
#include <utility>

namespace life::hash {

Compactor::Compactor(Survivors survivors) : survivors_(std::move(survivors)) {
  survivors_.branches.count_ranks();
  survivors_.leaves.count_ranks();
}

inline NodeId Compactor::moved(NodeId id) const {
  return is_leaf(id) ? leaf_id(survivors_.leaves.rank(index_of(id)))
                     : branch_id(survivors_.branches.rank(index_of(id)));
}

inline void Compactor::move_links(Quad& quad) const {
  for (NodeId& link : std::span(quad).first(links_in(quad))) link = moved(link);
}

void Compactor::compact(Arena& arena, Quad& root, const Poll& poll) {
  constexpr std::uint32_t nodes_between_polls = 1 << 16;
  const Usage usage = arena.usage();
  while (next_leaf_ < usage.leaves) {
    const NodeId id = leaf_id(next_leaf_++);
    if (survivors_.contains(id)) arena.leaf(moved(id)) = arena.leaf(id);
    if (next_leaf_ % nodes_between_polls == 0) poll();
  }
  while (next_branch_ < usage.branches) {
    const NodeId id = branch_id(next_branch_++);
    if (survivors_.contains(id)) {
      auto [quad, future] = arena.branch(id);
      move_links(quad);
      const bool known = is_square(future) && survivors_.contains(future);
      arena.branch(moved(id)) = {quad, known ? moved(future) : NodeId::unknown};
    }
    if (next_branch_ % nodes_between_polls == 0) poll();
  }
  move_links(root);
  arena.truncate(survivors_.usage);
}

}  // namespace life::hash
