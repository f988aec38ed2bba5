// HashLife's mark-compact garbage collection.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "engine/hash/arena.h"

namespace life::hash {

/// A function that is called every millisecond or so during long work. It throws to end that work.
using Poll = std::function<void()>;

/// A set of indices that can tell each member's *rank*, which is the number of members below it.
/// Index 0 is always a member.
class RankedBitset {
 public:
  explicit RankedBitset(std::size_t size) : bits_((size / word_bits) + 1) { insert(0); }

  [[nodiscard]] bool contains(std::uint32_t index) const {
    return ((bits_[index / word_bits] >> (index % word_bits)) & 1) != 0;
  }
  void insert(std::uint32_t index) { bits_[index / word_bits] |= Word{1} << (index % word_bits); }

  /// Prepares for `rank`. Call it once, after the last `insert`.
  void count_ranks() {
    std::uint32_t members = 0;
    members_before_.reserve(bits_.size());
    for (const Word bits : bits_) {
      members_before_.push_back(members);
      members += static_cast<std::uint32_t>(std::popcount(bits));
    }
  }
  /// Returns the number of members below this index.
  [[nodiscard]] std::uint32_t rank(std::uint32_t index) const {
    const Word earlier = bits_[index / word_bits] & low_bits(index % word_bits);
    return members_before_[index / word_bits] + static_cast<std::uint32_t>(std::popcount(earlier));
  }

 private:
  std::vector<Word> bits_;
  std::vector<std::uint32_t> members_before_;
};

/// The nodes that a garbage collection keeps.
struct Survivors {
  [[nodiscard]] bool contains(NodeId id) const {
    return (is_leaf(id) ? leaves : branches).contains(index_of(id));
  }

  RankedBitset branches;
  RankedBitset leaves;
  Usage usage{1, 1};
};

/// The outcome of marking.
struct MarkResult {
  Survivors survivors;
  Usage
      needed;  ///< The nodes that the roots, the pinned nodes and their futures cannot do without.
};

/// Marks the nodes that are worth keeping, and has the arena keep room for a snapshot of `roots`.
/// The pinned nodes are those from which an unfinished step can be resumed.
MarkResult mark_survivors(Arena& arena, std::span<const Quad> roots, std::span<const NodeId> pinned,
                          const Poll& poll);

/// Moves the survivors together in the arena, in their order, which gives them new ids.
class Compactor {
 public:
  explicit Compactor(Survivors survivors);

  /// Moves the nodes, and at the end updates the ids in `roots`. If `poll` throws, call this again:
  /// until it has returned, no node can be read.
  void compact(Arena& arena, std::span<Quad> roots, const Poll& poll);

  [[nodiscard]] const Survivors& survivors() const { return survivors_; }

 private:
  [[nodiscard]] NodeId moved(NodeId id) const;
  void move_links(Quad& quad) const;

  Survivors survivors_;
  std::uint32_t next_leaf_ = 0;
  std::uint32_t next_branch_ = 0;
};

}  // namespace life::hash
