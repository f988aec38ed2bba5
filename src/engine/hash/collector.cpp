// Keeping only what is needed would throw away all that HashLife has memoised, so part of the spare
// room goes to the futures of the nodes that are kept, and to the newest nodes. Compaction keeps
// the order of nodes, so the newest are always the last.
#include "engine/hash/collector.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "pattern/quadtree.h"

namespace life::hash {
namespace {

class Collector {
 public:
  Collector(Arena& arena, const Poll& poll)
      : arena_(arena),
        poll_(poll),
        kept_{RankedBitset(arena.usage().branches), RankedBitset(arena.usage().leaves)} {}

  [[nodiscard]] Usage usage() const { return kept_.usage; }
  [[nodiscard]] Survivors survivors() && { return std::move(kept_); }

  /// Returns the size of a Pattern of all that is kept. Call it before any partial-step key is
  /// kept.
  [[nodiscard]] std::size_t snapshot_bytes() const {
    constexpr std::size_t bytes_per_branch = 160;
    return (base_squares_ * quadtree::bytes_per_leaf(1)) +
           ((kept_.usage.branches - base_squares_) * bytes_per_branch);
  }

  /// Marks a square, with all its parts.
  void keep(NodeId square) {
    visit(square);
    while (!unexplored_.empty()) {
      const Branch& branch = arena_.branch(unexplored_.back());
      unexplored_.pop_back();
      for (const NodeId link : std::span(branch.quad).first(links_in(branch.quad))) visit(link);
      if (std::ranges::any_of(branch.quad, is_leaf)) ++base_squares_;
      if (is_square(branch.future) && !kept_.contains(branch.future))
        futures_.push_back(branch.future);
    }
  }

  /// Marks whatever is most likely to be of use, until `share` of the arena is kept.
  void keep_useful(double share) {
    auto newest = static_cast<std::uint32_t>(arena_.usage().branches);
    while (newest > 0 && arena_.share(kept_.usage) < share) {
      if (futures_.empty()) {
        const NodeId id = branch_id(--newest);
        if (arena_.branch(id).quad != Quad{}) keep(id);
      } else {
        keep(futures_.front());
        futures_.pop_front();
      }
    }
  }

 private:
  void visit(NodeId id) {
    if (kept_.contains(id)) return;
    if (is_leaf(id)) {
      kept_.leaves.insert(index_of(id));
      ++kept_.usage.leaves;
      return;
    }
    kept_.branches.insert(index_of(id));
    __builtin_prefetch(&arena_.branch(id));
    unexplored_.push_back(id);
    ++kept_.usage.branches;
    if (kept_.usage.branches % (1U << 15) == 0) poll_();
  }

  Arena& arena_;
  const Poll& poll_;
  Survivors kept_;
  std::size_t base_squares_ = 0;  // The number of kept branches whose quarters are leaves.
  std::vector<NodeId> unexplored_;
  std::deque<NodeId> futures_;  // The futures of kept nodes that are not yet kept themselves.
};

}  // namespace

MarkResult mark_survivors(Arena& arena, std::span<const Quad> roots, std::span<const NodeId> pinned,
                          const Poll& poll) {
  constexpr double part_of_spare_room = 0.5;
  Collector collector(arena, poll);
  for (const Quad& root : roots) {
    for (const NodeId quadrant : root) collector.keep(quadrant);
  }
  arena.reserve(collector.snapshot_bytes());
  for (const NodeId id : pinned) {
    collector.keep(id);
    if (const NodeId future = arena.branch(id).future; is_square(future)) collector.keep(future);
  }
  const Usage needed = collector.usage();
  const double share = arena.share(needed);
  collector.keep_useful(share + (part_of_spare_room * (1 - share)));
  return {std::move(collector).survivors(), needed};
}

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

void Compactor::compact(Arena& arena, std::span<Quad> roots, const Poll& poll) {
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
  for (Quad& root : roots) move_links(root);
  arena.truncate(survivors_.usage);
}

}  // namespace life::hash
