// Keeps track of which tiles the sparse engine must compute in its next step, and has them
// computed.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/sparse/field.h"

namespace life::sparse {

/// The list of blocks with tiles that are *awake*, which means that the next step computes them.
/// Every tile whose window differs from what it was two steps ago is awake, and every window that
/// is not empty has a block.
class Agenda {
 public:
  /// Wakes every tile that can see a cell of a field that has just been loaded.
  Agenda(Field& field, const Resources& resources);

  /// Returns the phase that holds the present cells.
  [[nodiscard]] Phase phase() const { return phase_; }
  /// Returns the blocks of the next step. The list is complete once `plan` has returned.
  [[nodiscard]] std::span<Block* const> awake_blocks() const { return awake_; }
  /// Whether any tile of this block is awake. Call it only between steps.
  [[nodiscard]] bool is_awake(const Block& block) const { return block.awake[1 - phase_] != 0; }

  /// Sets how many threads will call `step` at once.
  void set_threads(std::size_t threads);
  /// Computes the awake tiles of some of the `awake_blocks`, and wakes those that they disturb.
  void step(std::span<Block* const> blocks, std::size_t thread);
  /// Switches to the other phase. Call this once all the blocks have been stepped.
  void finish_step();
  /// Does the waking that `step` had to leave, unless that has been done. If it throws
  /// ResourceError, it can be called again.
  void plan();

  /// Wakes what is needed after the caller has written cells into these tiles of the present phase.
  /// Call it only after `plan`.
  void disturb(Block& block, TileSet tiles);
  /// Forgets all the blocks, because the field is about to be emptied.
  void clear();

 private:
  /// What one thread keeps to itself during a step. Each has cache lines of its own.
  struct alignas(64) Share {
    WindowMemo memo;
    std::vector<Job> jobs{};
    std::vector<Block*> woken{};  ///< Its part of the list for the step after.
    /// The jobs that wake a missing block or across an edge of the grid, which `plan` must finish.
    std::vector<Job> unfinished{};
  };

  template <bool is_shared>
  void wake_after_jobs(Share& share);
  void wake(Block& block, TileSet tiles);
  void wake_around(Box tile);
  void free_vacant_blocks();

  Field& field_;
  Resources resources_;
  Phase phase_ = 0;
  std::vector<Block*> awake_;
  std::vector<Share> shares_;
  bool has_threads_ = false;
  bool is_planned_ = true;
  std::size_t free_blocks_at_ = 0;  // Vacant blocks are freed once there are more blocks than this.
};

}  // namespace life::sparse
