#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/sparse/field.h"

namespace life::sparse {

/// Which tiles are awake. Every tile whose window differs from what it was two steps ago is in a
/// job, and every window that is not empty has a block.
class Agenda {
 public:
  /// For a field that has just been loaded.
  explicit Agenda(Field& field);

  /// The phase that has the present cells.
  [[nodiscard]] Phase phase() const { return phase_; }
  /// The next step's, once `plan` has returned.
  [[nodiscard]] std::span<Job> jobs() { return jobs_; }
  [[nodiscard]] std::span<const Job> jobs() const { return jobs_; }

  /// When the jobs are done.
  void finish_step();
  /// Wakes the tiles that the last step disturbed, unless that has been done. If it throws
  /// ResourceError, it can be called again.
  void plan();
  /// After `plan`: for tiles of the present phase whose cells were put there from outside.
  void disturb(Block& block, TileSet tiles);
  /// For a field that is about to be emptied.
  void clear();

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
  std::vector<Job> finished_;
  std::size_t free_blocks_at_ = 0;  // a number of blocks
};

}  // namespace life::sparse
