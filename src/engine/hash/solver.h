// HashLife's recursion, which computes the futures of squares.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "engine/hash/leaf_stepper.h"
#include "engine/hash/store.h"
#include "engine/hash/stream/layers.h"
#include "engine/hash/work_exchange.h"

namespace life::hash {

/// What the threads have in common during one step.
struct StepContext {
  Store& store;
  WorkExchange& exchange;
  const LeafStepper& leaf_stepper;
  StreamContext* streams = nullptr;  ///< This is null for plain HashLife, which has one layer.
  Stride stride{};                   ///< The step's length.
  /// Whether the step starts an odd number of generations into a run whose world alternates. The
  /// stride must then be one generation.
  bool second_phase = false;
  bool threaded = false;  ///< Whether more than one thread takes part.
  Poll poll{};            ///< Only the first thread calls this.
};

/// Thrown to abandon a step, when the run is stopped or the WorkExchange is halted.
struct Halted {};

/// The numbers of futures that were computed, for each StepLength that memoises them.
struct Work {
  std::uint64_t part = 0;
  std::uint64_t full = 0;
};

/// One thread's share of HashLife's recursion. A thread *claims* a node before it computes its
/// future, so that no other thread does the same work.
class alignas(64) Solver : NonCopyable {
 public:
  Solver(const StepContext& step, unsigned thread);

  /// Replaces each layer of a square by its centre after the stride, which must be under a quarter
  /// of the square's side.
  void lead(int level, std::span<Quad> layers);
  /// Does the work that other threads hand over, until the WorkExchange is halted.
  void assist();

  /// Gives up the claims of any unfinished work, and adds to `pinned` the nodes from which that
  /// work can be resumed. Call it once every thread has left the step.
  void release_claims(std::vector<NodeId>& pinned);
  /// Returns the work that was done since the last call.
  Work take_work() { return std::exchange(work_, {}); }

 private:
  static constexpr std::size_t batch = Store::max_batch / 9;

  /// The claims of one level that have not been started: `claims_[next]` up to `claims_[end]`.
  struct Backlog {
    int level;
    StepLength length;
    std::size_t next;
    std::size_t end;
  };

  /// One layer of a batch of squares. Every level passes its squares down in `quads`, and gets
  /// their futures back in `ids`.
  struct Batch {
    std::array<Quad, Store::max_batch> quads{};
    std::array<NodeId, Store::max_batch> ids{};
  };

  void advance(int level, StepLength length, std::size_t count, std::size_t with_ids = 0);
  void take_centres(Batch& squares, int level, std::size_t count);
  void step_leaves(Batch& squares, int generations, std::size_t count);
  void resolve(int level, StepLength length, std::size_t first_key);
  void work_through(int level, StepLength length, std::size_t first_claim);
  void compute(int level, StepLength length, std::size_t first_claim, std::size_t count);
  void advance_base_squares(StepLength length, std::size_t count);
  void advance_in_two_rounds(int level, StepLength length, std::size_t count);
  void cut_into_nine(Batch& squares, std::size_t count);
  static void join_into_four(Batch& squares, std::size_t count);
  void intern(Batch& squares, std::size_t count);
  LayerIds layer_ids(std::size_t count);
  void share_backlog();
  void help_while_waiting(int level, NodeId awaited);
  void poll_if_due(std::size_t effort);

  const StepContext& step_;
  Store& store_;
  unsigned thread_;
  Work work_;
  std::size_t effort_ = 0;  // The number of squares since the last poll.

  std::vector<NodeId> keys_;  // The nodes whose futures are wanted.
  std::vector<NodeId> claims_;
  std::vector<Backlog> backlogs_;

  std::optional<Layers> layers_;  // Only StreamLife has this.
  std::vector<Batch> batches_;    // There is one for each layer.
  std::array<FourLeaves, batch> base_squares_{};
  std::array<Leaf, batch> centres_{};
};

}  // namespace life::hash
