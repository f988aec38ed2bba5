// HashLife's hash table, which finds a node by its content.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/hash/collector.h"
#include "system/memory.h"

namespace life::hash {

/// Holds every square that is known, each once, with its future. A hash table of ids, with open
/// addressing and linear probing, finds a square by its content. The table can always be rebuilt
/// from the arena.
class Store {
 public:
  /// The most nodes that one call of `intern` takes.
  static constexpr std::size_t max_batch = 288;

  /// Makes a store that takes at most `budget` bytes, for up to this many threads.
  Store(std::size_t budget, unsigned threads);

  [[nodiscard]] const Quad& quad(NodeId id) const { return arena_.branch(id).quad; }
  [[nodiscard]] const Leaf& leaf(NodeId id) const { return arena_.leaf(id); }

  /// Finds or adds each branch, and writes its id to `ids`, or throws ArenaFull. The look-ups of a
  /// batch wait on memory together.
  void intern(std::span<const Quad> quads, NodeId* ids, unsigned thread);
  /// Finds or adds each leaf, in the same way as branches.
  void intern(std::span<const Leaf> leaves, NodeId* ids, unsigned thread);
  /// Finds or adds one branch or leaf, and returns its id.
  template <class Content>
  NodeId intern(const Content& content, unsigned thread) {
    NodeId id{};
    intern(std::span(&content, 1), &id, thread);
    return id;
  }

  /// Returns a branch's future, which may be `unknown` or `pending`.
  [[nodiscard]] NodeId future(NodeId id) const {
    return future_of(id).load(std::memory_order_acquire);
  }
  void set_future(NodeId id, NodeId future) {
    future_of(id).store(future, std::memory_order_release);
  }
  /// Makes an unknown future pending, and returns whether it did. If so, the caller must compute
  /// it.
  bool claim(NodeId id) {
    return future(id) == NodeId::unknown &&
           replace(future_of(id), NodeId::unknown, NodeId::pending);
  }

  // The remaining methods may be called only while no other thread is using the store.

  /// Sets whether several threads use the store. One thread alone needs no locked instructions.
  void set_shared(bool shared) { shared_ = shared; }
  [[nodiscard]] Usage usage() const { return arena_.usage(); }
  [[nodiscard]] std::uint64_t bytes_used() const;
  /// Returns the most nodes that the store can hold before it must grow.
  [[nodiscard]] std::size_t capacity() const;

  /// Keeps room for a snapshot of this size, until `collect` measures it again.
  void reserve(std::size_t bytes) { arena_.reserve(bytes); }

  /// Makes room with a larger table, and returns whether the budget allowed that. Ids do not
  /// change.
  bool grow();
  /// Begins a garbage collection, by marking the nodes to keep. They include all that `roots` and
  /// `pinned` need. Returns the share of the store that those two need.
  double collect(std::span<const Quad> roots, std::span<const NodeId> pinned, const Poll& poll);
  /// Finishes a garbage collection, as `Compactor::compact` does. It must come between `collect`
  /// and `ensure_table`.
  void compact(std::span<Quad> roots, const Poll& poll);
  /// Returns the nodes that a garbage collection keeps, or null unless one is waiting for
  /// `compact`.
  [[nodiscard]] const Survivors* survivors() const {
    return compactor_ ? &compactor_->survivors() : nullptr;
  }
  /// Builds the hash table if there is none. `intern` needs this at first, and after `grow` or
  /// `compact`.
  void ensure_table(const Poll& poll);

 private:
  [[nodiscard]] std::atomic_ref<NodeId> future_of(NodeId id) const {
    return std::atomic_ref(arena_.branch(id).future);
  }

  template <class Value>
  [[nodiscard]] bool replace(std::atomic_ref<Value> place, Value seen, Value with) const {
    if (shared_) return place.compare_exchange_strong(seen, with, std::memory_order_acq_rel);
    place.store(with, std::memory_order_relaxed);
    return true;
  }

  template <class Content>
  void intern_all(std::span<const Content> contents, NodeId* ids, unsigned thread);
  [[nodiscard]] std::size_t balanced_slot_count() const;
  void plan_table(std::size_t slots);

  std::size_t budget_;
  Arena arena_;
  std::size_t slots_ = 0;
  std::optional<platform::PageBuffer> table_;
  std::optional<Compactor> compactor_;
  bool shared_ = false;
};

}  // namespace life::hash
