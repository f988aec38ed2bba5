// Cuts the jobs of a step into batches of tiles, which the kernel computes together.
#pragma once

#include <hwy/base.h>

#include <array>
#include <span>

#include "engine/sparse/kernel.h"

namespace life::sparse {

// NOLINTBEGIN(*-member-init): clearing a batch would take as long as a small step
/// One tile to compute, which is the first of `tiles`.
struct Task {
  [[nodiscard]] TileId tile() const { return TileId::first_of(tiles); }

  Job* job;
  TileSet tiles;
};

/// The tiles that go through the stages of a step together.
class Batch {
 public:
  static constexpr std::size_t usual = 48;
  static constexpr std::size_t room = usual + (tiles_across * tiles_across);

  [[nodiscard]] std::span<const Task> tasks() const { return std::span(tasks_).first(count_); }

  /// Fills the batch with the tiles of the first jobs, and removes those jobs from the list.
  HWY_INLINE void fill(std::span<Job>& jobs) {
    std::size_t count = 0;
    for (; count < usual && !jobs.empty(); jobs = jobs.subspan(1)) {
      Job& job = jobs.front();
      // Tasks are written four at a time, needed or not, because the branch predictor could not
      // foresee the end of a loop of just the right length.
      TileSet tiles = job.tiles & ~job.block->rim;
      const std::size_t end = count + hwy::PopCount(tiles);
      do {
#pragma GCC unroll 4
        for (int turn = 0; turn < 4; ++turn, tiles &= tiles - 1) tasks_[count++] = {&job, tiles};
      } while (tiles != 0);
      count = end;
    }
    count_ = count;
  }

 private:
  std::array<Task, room> tasks_;
  std::size_t count_ = 0;
};
// NOLINTEND(*-member-init)

}  // namespace life::sparse
