#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/hash/kernel.h"
#include "engine/hash/store.h"
#include "engine/hash/work_exchange.h"

namespace life::hash {

/// What the threads of one step have in common.
struct StepContext {
  Store& store;
  WorkExchange& exchange;
  Kernel kernel;
  KernelRule rule;
  Stride stride{};
  /// Whether it starts an odd number of generations into a run whose background blinks. The stride
  /// must then be one generation.
  bool second_phase = false;
  bool threaded = false;
  Poll poll{};  ///< for the first thread alone
};

/// Thrown to leave a step once the team is halted.
struct Halted {};

/// Futures worked out, by pace.
struct Work {
  std::uint64_t part = 0;
  std::uint64_t full = 0;
};

/// One thread's share of HashLife's recursion.
class alignas(64) Solver {
 public:
  Solver(const StepContext& context, unsigned thread)
      : context_(context), store_(context.store), thread_(thread) {}

  /// The centre of a square after the stride, which must be under a quarter of its side.
  NodeId lead(int level, const Quad& square);
  /// Does the jobs that others hand over, until the team is halted.
  void assist();

  /// Once every thread has left the step: gives up the claims of any unfinished work, and adds to
  /// `pinned` the nodes from which that work can be taken up again.
  void release_claims(std::vector<NodeId>& pinned);
  Work take_work() { return std::exchange(work_, {}); }

 private:
  static constexpr std::size_t batch = Store::max_batch / 9;

  /// Claims that have not been started on: `claims_[next]` up to `claims_[end]`.
  struct Backlog {
    int level;
    StepLength length;
    std::size_t next;
    std::size_t end;
  };

  void advance(int level, StepLength length, std::size_t count, std::size_t with_ids = 0);
  void take_centres(int level, std::size_t count);
  void step_leaves(int generations, std::size_t count);
  void resolve(int level, StepLength length, std::size_t first_key);
  void work_through(int level, StepLength length, std::size_t first_claim);
  void compute(int level, StepLength length, std::size_t first_claim, std::size_t count);
  void cut_into_nine(std::size_t count);
  void join_into_four(std::size_t count);
  void share_backlog();
  void help_while_waiting(int level, NodeId awaited);
  void poll_if_due(std::size_t effort);

  const StepContext& context_;
  Store& store_;
  unsigned thread_;
  Work work_;
  std::size_t effort_ = 0;  // since the last poll

  // Stacks, with a part for each level that is under way.
  std::vector<NodeId> keys_;  // nodes whose futures are wanted
  std::vector<NodeId> claims_;
  std::vector<Backlog> backlogs_;

  // Every level passes its squares down in `quads_`, and gets their futures back in `ids_`.
  std::array<Quad, Store::max_batch> quads_{};
  std::array<NodeId, Store::max_batch> ids_{};
  std::array<FourLeaves, batch> base_squares_{};
  std::array<Leaf, batch> centres_{};
};

}  // namespace life::hash
