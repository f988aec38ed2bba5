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

/// How far a square is taken ahead.
enum class StepLength : std::uint8_t {
  none,  ///< not at all: just its centre
  part,  ///< by what is left of the stride at its level
  full,  ///< by a quarter of its side
};

/// Nodes of one level that have been claimed, and whose futures are wanted.
struct WorkItem {
  int level = 0;
  StepLength length = StepLength::full;
  std::size_t size = 0;
  std::array<NodeId, Store::max_batch> nodes{};
};

/// How the threads of one step hand work to each other. One that is waiting says so at its post,
/// and one that has work to spare leaves a job there.
///
/// A thread that waits for a future takes only jobs of that level or below. Such a job can depend
/// only on still lower levels, and so on nothing that the thread has put aside: none can deadlock.
class WorkExchange {
 public:
  explicit WorkExchange(unsigned threads) : mailboxes_(threads) {}

  /// Before any member starts.
  void reset() {
    for (Mailbox& mailbox : mailboxes_) mailbox.state = busy;
    halted_ = false;
  }
  /// Tells every member to give up what it is doing.
  void halt() { halted_ = true; }
  [[nodiscard]] bool halted() const { return halted_.load(std::memory_order_relaxed); }

  /// The highest level of job that a member would take now; 0 if all are busy.
  [[nodiscard]] int wanted_level() const {
    int level = 0;
    for (const Mailbox& mailbox : mailboxes_)
      level = std::max(level, mailbox.state.load(std::memory_order_relaxed));
    return level;
  }

  /// Says whether a member took them.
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

  /// Waits for a job of at most this level. Returns none once `over` holds, the team is halted, or
  /// a millisecond or so has passed.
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
  // The states of a post, other than the level that its member would take.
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
