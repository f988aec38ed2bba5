#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "engine/hash/node.h"
#include "system/memory.h"

namespace life::hash {

/// An amount of the arena.
struct Usage {
  std::size_t branches = 0;
  std::size_t leaves = 0;

  [[nodiscard]] std::size_t entries() const { return branches + leaves; }
  [[nodiscard]] std::size_t bytes() const {
    return (branches * sizeof(Branch)) + (leaves * sizeof(Leaf));
  }
};

/// Thrown when there is no room for another node. Nothing is harmed: make room, and try again.
struct ArenaFull {};

/// Where nodes live. Branches fill one block from the bottom and leaves from the top, so they share
/// one budget. The first of each is the empty square; any other empty one is an unused place.
class Arena {
 public:
  /// The size of the largest arena. An id has 31 bits for an index, which is enough for 39 GiB of
  /// branches. An arena is one mapping, so it is also kept to a quarter of the address space.
  static constexpr std::size_t max_bytes = std::min<std::uint64_t>(39ULL << 30, SIZE_MAX / 4);

  Arena(std::size_t bytes, unsigned threads);
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  Arena(Arena&&) = delete;
  Arena& operator=(Arena&&) = delete;
  ~Arena();

  [[nodiscard]] Branch& branch(NodeId id) const { return branches_[index_of(id)]; }
  [[nodiscard]] Leaf& leaf(NodeId id) const { return *(first_leaf_ - index_of(id)); }

  /// Both throw ArenaFull. Threads may call them at once, each under its own number.
  NodeId add(const Quad& quad, unsigned thread) {
    Range& free = allotments_[thread].branches;
    if (free.next == free.end) free = allot({.branches = 256});
    const NodeId id = branch_id(free.next++);
    branch(id) = {quad, NodeId::unknown};
    return id;
  }
  NodeId add(const Leaf& cells, unsigned thread) {
    Range& free = allotments_[thread].leaves;
    if (free.next == free.end) free = allot({.leaves = 32});
    const NodeId id = leaf_id(free.next++);
    leaf(id) = cells;
    return id;
  }
  /// Undoes that thread's latest `add`.
  void take_back(NodeId id, unsigned thread) {
    Allotment& allotment = allotments_[thread];
    --(is_leaf(id) ? allotment.leaves : allotment.branches).next;
  }

  // The rest are for when no thread is adding.

  /// Unused places included.
  [[nodiscard]] Usage usage() const { return usage_; }
  void set_limits(std::size_t entries, std::size_t bytes);
  /// Leaves that much of the limit in bytes unused: the size of a snapshot, which may be asked for
  /// at any time.
  void reserve(std::size_t bytes) { reserved_ = bytes; }
  /// The share of the nearer limit that this much takes.
  [[nodiscard]] double share(Usage usage) const;
  /// Takes unused places back from the threads, and marks them as such.
  void recall_allotments();
  /// Forgets all but the first nodes, and gives their memory back to the system.
  void truncate(Usage kept);

 private:
  struct Range {
    std::uint32_t next = 0;
    std::uint32_t end = 0;
  };
  struct alignas(64) Allotment {  // a cache line of its own
    Range branches;
    Range leaves;
  };

  Range allot(Usage more);
  void set_usage(Usage usage);

  platform::PageBuffer block_;
  Branch* branches_;
  Leaf* first_leaf_;
  std::vector<Allotment> allotments_;
  std::mutex mutex_;
  Usage usage_{1, 1};
  Usage peak_;  // The most of each kind of node that there has been, under AddressSanitizer.
  std::size_t entry_limit_ = 0;
  std::size_t byte_limit_ = 0;
  std::size_t reserved_ = 0;
};

}  // namespace life::hash
