// The memory of HashLife's nodes.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <vector>

#include "base/non_copyable.h"
#include "engine/hash/node.h"
#include "system/memory.h"

namespace life::hash {

/// A number of nodes of each kind.
struct Usage {
  std::size_t branches = 0;
  std::size_t leaves = 0;

  [[nodiscard]] std::size_t entries() const { return branches + leaves; }
  [[nodiscard]] std::size_t bytes() const {
    return (branches * sizeof(Branch)) + (leaves * sizeof(Leaf));
  }
};

/// Thrown when there is no room for another node. Nothing is harmed, so the caller can make room
/// and try again.
struct ArenaFull {};

/// An arena allocator for nodes. Branches fill one buffer from the bottom and leaves fill it from
/// the top, so they share one budget. The first node of each kind is the empty square; any other
/// empty node is an unused place.
class Arena : NonCopyable {
 public:
  /// The size of the largest arena. An id has 31 bits for an index, which is enough for 39 GiB of
  /// branches. An arena is one mapping, so it is also kept to a quarter of the address space.
  static constexpr std::size_t max_bytes = std::min<std::uint64_t>(39ULL << 30, SIZE_MAX / 4);

  /// Reserves address space, which costs memory only as it is used. Call `set_limits` before `add`.
  Arena(std::size_t bytes, unsigned threads);
  ~Arena();

  [[nodiscard]] Branch& branch(NodeId id) const { return branches_[index_of(id)]; }
  [[nodiscard]] Leaf& leaf(NodeId id) const { return *(first_leaf_ - index_of(id)); }

  /// Adds a branch with an unknown future, or throws ArenaFull. Threads may call this at once, each
  /// with its own number.
  NodeId add(const Quad& quad, unsigned thread) {
    Range& free = allotments_[thread].branches;
    if (free.next == free.end) free = allot({.branches = 256});
    const NodeId id = branch_id(free.next++);
    branch(id) = {quad, NodeId::unknown};
    return id;
  }
  /// Adds a leaf, in the same way as a branch.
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

  // The remaining methods may be called only while no thread is adding.

  /// Returns the number of nodes, with any unused places among them.
  [[nodiscard]] Usage usage() const { return usage_; }
  /// Sets the number of nodes, and of bytes, beyond which `add` throws ArenaFull.
  void set_limits(std::size_t entries, std::size_t bytes);
  /// Keeps this much of the limit in bytes unused. It is room for a snapshot, which may be asked
  /// for at any time.
  void reserve(std::size_t bytes) { reserved_ = bytes; }
  /// Returns the fraction of the nearer limit that these nodes would take.
  [[nodiscard]] double share(Usage usage) const;
  /// Takes back the places that threads were allotted but have not used, and marks them as unused.
  void recall_allotments();
  /// Forgets all but the first nodes, and gives their memory back to the system.
  void truncate(Usage kept);

 private:
  struct Range {
    std::uint32_t next = 0;
    std::uint32_t end = 0;
  };
  /// The places that one thread can fill without a lock. Each has a cache line to itself.
  struct alignas(64) Allotment {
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
