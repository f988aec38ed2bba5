// Keeps track of which tiles the sparse engine must compute in its next step.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/sparse/field.h"

namespace life::sparse {

/// The list of tiles that are *awake*, which means that the next step computes them. Every tile
/// whose window differs from what it was two steps ago is in a job, and every window that is not
/// empty has a block.
class Agenda {
 public:
  /// Wakes every tile that can see a cell of a field that has just been loaded.
  explicit Agenda(Field& field);

  /// Returns the phase that holds the present cells.
  [[nodiscard]] Phase phase() const { return phase_; }
  /// Returns the jobs of the next step. They are complete once `plan` has returned.
  [[nodiscard]] std::span<Job> jobs() { return jobs_; }
  [[nodiscard]] std::span<const Job> jobs() const { return jobs_; }

  /// Switches to the other phase. Call this once all the jobs have been computed.
  void finish_step();
  /// Wakes the tiles that the last step disturbed, unless that has been done. If it throws
  /// ResourceError, it can be called again.
  void plan();
  /// Wakes what is needed after the caller has written cells into these tiles of the present phase.
  /// Call it only after `plan`.
  void disturb(Block& block, TileSet tiles);
  /// Forgets all the jobs, because the field is about to be emptied.
  void clear();

  /// Whether any tile of this block is awake.
  [[nodiscard]] bool has_job(const Block& block) const {
    return block.job < jobs_.size() && jobs_[block.job].block == &block;
  }

 private:
  void wake(Block& block, TileSet tiles);
  void wake_after(const Job& job);
  void wake_around(Box tile);
  void free_vacant_blocks();

  Field& field_;
  Phase phase_ = 0;
  std::vector<Job> jobs_;
  std::vector<Job> finished_;       // The jobs of the last step, until `plan` has dealt with them.
  std::size_t free_blocks_at_ = 0;  // Vacant blocks are freed once there are more blocks than this.
};

}  // namespace life::sparse
