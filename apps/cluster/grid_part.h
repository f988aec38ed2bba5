// The band of whole rows that one rank holds of a finite grid.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cluster/rank_halo.h"
#include "engine/dense/slab.h"
#include "engine/engine.h"
#include "format/simple/bits.h"
#include "world/soup_world.h"

namespace life::cluster {

/// Throws InputError unless the grid is finite, with dead or plainly wrapped edges.
void require_splittable(const Grid& grid);

/// One rank's rows. To load a run, call `read` if it has a pattern, then `plan`, then `fill`. With
/// more ranks than rows, the last ranks' parts are empty.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): The halo must outlive the slab.
class GridPart {
 public:
  /// Reads this rank's rows of a pattern, and keeps them for `fill`. The pattern is `text`, or else
  /// the file `name`, which every rank must be able to open. The result has no cells.
  Loaded read(const std::string& name, const std::optional<std::string>& text, ReadOptions options);
  /// Chooses this rank's rows of the grid, and returns the deepest halo that suits them. Throws
  /// MemoryLimitError if they do not fit.
  std::int64_t plan(const World& setting, Simd simd);
  /// Makes the part, with a halo of `depth` rows, from the soup or else from what was read. Returns
  /// the number of threads that step it.
  unsigned fill(std::int64_t depth, const std::optional<Soup>& soup);

  /// Advances the part. This is the only method that communicates with other ranks, so a failure in
  /// it aborts the whole job.
  void advance(std::int64_t generations);

  /// Returns the population and the bounding box of this rank's rows.
  Survey survey();
  /// Returns this rank's rows of a region as bytes. Each bit plane of each row takes whole words.
  std::string rows_of(Box region);
  /// Writes this rank's rows into their place in an existing file of the bits format.
  void write_rows(const std::string& path, const bits::RowLayout& shape);

  /// Returns a hash of this rank's cells, for the search for a repeat.
  Word digest();
  /// Frees the `unused` snapshots, and then keeps a copy of the cells under the number `snapshot`.
  void save_snapshot(std::uint64_t snapshot, const std::vector<std::uint64_t>& unused);
  /// Whether two snapshots have the same cells.
  bool are_alike(std::uint64_t a, std::uint64_t b);
  /// Replaces the cells with those of a snapshot.
  void restore(std::uint64_t snapshot);

 protected:
  void set_resources(const Resources& resources) { resources_ = resources; }
  [[nodiscard]] const Resources& resources() const { return resources_; }

 private:
  void build();
  [[nodiscard]] Pattern cells() const { return slab_ ? slab_->snapshot(box_) : Pattern{}; }
  [[nodiscard]] dense::Layout layout() const;

  Resources resources_;
  World setting_;
  Box box_;
  std::int64_t depth_ = 0;
  Pattern start_;
  std::optional<RankHalo> halo_;
  std::optional<dense::Slab> slab_;
  std::map<std::uint64_t, Pattern> snapshots_;
};

}  // namespace life::cluster
