// Marks, then packs. Keeping only what is needed would throw away all that HashLife has learnt, so
// part of the spare room goes to the futures of the nodes that are kept, and to the newest nodes.
// Packing keeps the order of nodes, so the newest are always the last.
#include "engine/hash/collector.h"

#include <algorithm>
#include <bit>
#include <deque>
#include <vector>

#include "core/quadtree.h"

namespace life::hash {
namespace {

/// A set of indices that can also tell each member's rank.
class Marks {
 public:
  explicit Marks(std::size_t size) : bits_((size / word_bits) + 1) { insert(0); }

  [[nodiscard]] bool contains(std::uint32_t index) const {
    return ((bits_[index / word_bits] >> (index % word_bits)) & 1) != 0;
  }
  void insert(std::uint32_t index) { bits_[index / word_bits] |= Word{1} << (index % word_bits); }

  /// Once every member is in.
  void count_ranks() {
    std::uint32_t members = 0;
    members_before_.reserve(bits_.size());
    for (const Word bits : bits_) {
      members_before_.push_back(members);
      members += static_cast<std::uint32_t>(std::popcount(bits));
    }
  }
  [[nodiscard]] std::uint32_t rank(std::uint32_t index) const {
    const Word earlier = bits_[index / word_bits] & low_bits(index % word_bits);
    return members_before_[index / word_bits] + static_cast<std::uint32_t>(std::popcount(earlier));
  }

 private:
  std::vector<Word> bits_;
  std::vector<std::uint32_t> members_before_;
};

class Collector {
 public:
  Collector(Arena& arena, const Poll& poll)
      : arena_(arena),
        poll_(poll),
        branches_(arena.usage().branches),
        leaves_(arena.usage().leaves) {}

  [[nodiscard]] Usage kept() const { return kept_; }

  /// What a Pattern of all that is kept would take. Ask before any question is kept.
  [[nodiscard]] std::size_t snapshot_bytes() const {
    constexpr std::size_t bytes_per_branch = 160;
    return (base_squares_ * quadtree::bytes_per_leaf(1)) +
           ((kept_.branches - base_squares_) * bytes_per_branch);
  }

  /// Marks a square, with all its parts.
  void keep(NodeId square) {
    for (visit(square); !unexplored_.empty();) {
      const Branch& branch = arena_.branch(unexplored_.back());
      unexplored_.pop_back();
      for (const NodeId link : std::span(branch.quad).first(links_in(branch.quad))) visit(link);
      if (std::ranges::any_of(branch.quad, is_leaf)) ++base_squares_;
      if (is_square(branch.future) && !is_kept(branch.future)) futures_.push_back(branch.future);
    }
  }

  /// Marks whatever is most likely to be of use, until `share` of the arena is kept.
  void keep_useful(double share) {
    auto newest = static_cast<std::uint32_t>(arena_.usage().branches);
    while (newest > 0 && arena_.share(kept_) < share) {
      if (futures_.empty()) {
        const NodeId id = branch_id(--newest);
        if (arena_.branch(id).quad != Quad{}) keep(id);
      } else {
        keep(futures_.front());
        futures_.pop_front();
      }
    }
  }

  void pack(Quad& root) {
    branches_.count_ranks();
    leaves_.count_ranks();
    const Usage usage = arena_.usage();
    for (std::uint32_t from = 0, to = 0; from < usage.leaves; ++from) {
      if (leaves_.contains(from)) arena_.leaf(leaf_id(to++)) = arena_.leaf(leaf_id(from));
    }
    for (std::uint32_t from = 0, to = 0; from < usage.branches; ++from) {
      if (!branches_.contains(from)) continue;
      auto [quad, future] = arena_.branch(branch_id(from));
      move_links(quad);
      const bool known = is_square(future) && is_kept(future);
      arena_.branch(branch_id(to++)) = {quad, known ? moved(future) : NodeId::unknown};
    }
    move_links(root);
    arena_.truncate(kept_);
  }

 private:
  [[nodiscard]] bool is_kept(NodeId id) const {
    return (is_leaf(id) ? leaves_ : branches_).contains(index_of(id));
  }

  void visit(NodeId id) {
    if (is_kept(id)) return;
    if (is_leaf(id)) {
      leaves_.insert(index_of(id));
      ++kept_.leaves;
      return;
    }
    branches_.insert(index_of(id));
    __builtin_prefetch(&arena_.branch(id));
    unexplored_.push_back(id);
    if (++kept_.branches % (1U << 15) == 0) poll_();
  }

  [[nodiscard]] NodeId moved(NodeId id) const {
    return is_leaf(id) ? leaf_id(leaves_.rank(index_of(id)))
                       : branch_id(branches_.rank(index_of(id)));
  }

  void move_links(Quad& quad) const {
    for (NodeId& link : std::span(quad).first(links_in(quad))) link = moved(link);
  }

  Arena& arena_;
  const Poll& poll_;
  Marks branches_;
  Marks leaves_;
  Usage kept_{1, 1};
  std::size_t base_squares_ = 0;  // the kept branches whose quarters are leaves
  std::vector<NodeId> unexplored_;
  std::deque<NodeId> futures_;  // of kept nodes, and not kept themselves
};

}  // namespace

Usage collect_garbage(Arena& arena, Quad& root, std::span<const NodeId> pinned, const Poll& poll) {
  constexpr double part_of_spare_room = 0.5;
  Collector collector(arena, poll);
  for (const NodeId quadrant : root) collector.keep(quadrant);
  arena.reserve(collector.snapshot_bytes());
  for (const NodeId id : pinned) {
    collector.keep(id);
    if (const NodeId future = arena.branch(id).future; is_square(future)) collector.keep(future);
  }
  const Usage needed = collector.kept();
  const double share = arena.share(needed);
  collector.keep_useful(share + (part_of_spare_room * (1 - share)));
  collector.pack(root);
  return needed;
}

}  // namespace life::hash
