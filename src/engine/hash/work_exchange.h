// Balances the load among the threads of a HashLife step.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <span>
#include <thread>
#include <vector>

#include "engine/hash/store.h"

namespace life::hash {

/// How far a square is advanced.
enum class StepLength : std::uint8_t {
  none,  ///< It is not advanced, so the result is just its centre.
  part,  ///< It is advanced by the stride, modulo a quarter of its side.
  full,  ///< It is advanced by as many generations as a quarter of its side.
};

/// Nodes of one level that have been claimed, and whose futures one thread asks another to compute.
struct WorkItem {
  int level = 0;
  StepLength length = StepLength::full;
  std::size_t size = 0;
  std::array<NodeId, Store::max_batch> nodes{};
};

/// Lets the threads of one step hand work to each other. A thread that is waiting says so in its
/// mailbox, and one that has work to spare leaves an item there.
///
/// A thread that waits for a future takes only items of that level or below. Such an item can
/// depend only on still lower levels, and so on nothing that the thread has put aside. So there is
/// no deadlock.
class WorkExchange {
 public:
  explicit WorkExchange(unsigned threads) : mailboxes_(threads) {}

  /// Prepares for a step. Call it before any thread starts.
  void reset() {
    for (Mailbox& mailbox : mailboxes_) mailbox.state = busy;
    halted_ = false;
  }
  /// Tells every thread to abandon what it is doing.
  void halt() { halted_ = true; }
  [[nodiscard]] bool halted() const { return halted_.load(std::memory_order_relaxed); }

  /// Returns the highest level of work that some thread would take now, or 0 if all are busy.
  [[nodiscard]] int wanted_level() const {
    int level = 0;
    for (const Mailbox& mailbox : mailboxes_)
      level = std::max(level, mailbox.state.load(std::memory_order_relaxed));
    return level;
  }

  /// Offers nodes to the waiting threads, and returns whether one took them.
  bool hand_over(int level, StepLength length, std::span<const NodeId> nodes) {
    for (auto& [state, item] : mailboxes_) {
      int wanted = state.load(std::memory_order_relaxed);
      if (wanted < level || !state.compare_exchange_strong(wanted, being_filled)) continue;
      item.level = level;
      item.length = length;
      item.size = nodes.size();
      std::ranges::copy(nodes, item.nodes.begin());
      state.store(filled, std::memory_order_release);
      return true;
    }
    return false;
  }

  /// Waits for an item of at most this level. Returns null once `over()` is true, the exchange is
  /// halted, or a millisecond or so has passed.
  const WorkItem* await(unsigned thread, int level, const auto& over) {
    constexpr int eager_turns = 2000;
    constexpr int patient_turns = 4000;
    auto& [state, item] = mailboxes_[thread];
    state.store(level, std::memory_order_release);
    for (int turn = 0; state.load(std::memory_order_acquire) != filled; ++turn) {
      int open = level;
      const bool leaving = turn > patient_turns || halted() || over();
      if (leaving && state.compare_exchange_strong(open, busy)) return nullptr;
      if (turn > eager_turns) std::this_thread::yield();
    }
    return &item;
  }

 private:
  // A mailbox is in one of these states, or else holds the highest level that its thread would
  // take.
  static constexpr int busy = 0;
  static constexpr int being_filled = -1;
  static constexpr int filled = -2;

  struct alignas(64) Mailbox {
    std::atomic<int> state = busy;
    WorkItem item;
  };

  std::vector<Mailbox> mailboxes_;
  std::atomic<bool> halted_ = false;
};

}  // namespace life::hash
