// One rank's rows of a grid.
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

/// Throws InputError for a grid that cannot be split.
void require_splittable(const Grid& grid);

/// With more ranks than rows, the last ranks' parts are empty.
class GridPart {
 public:
  /// A file that every rank can open or, with `text`, what rank 0 has read.
  Loaded read(const std::string& name, const std::optional<std::string>& text, ReadOptions options);
  /// Checks that it fits, and returns the deepest halo that suits it.
  std::int64_t plan(const World& setting, Simd simd);
  /// From the soup, or else from what was read. Returns its threads.
  unsigned fill(std::int64_t depth, const std::optional<Soup>& soup);

  /// The only one that needs the other ranks.
  void advance(std::int64_t generations);

  Survey survey();
  /// The rows of the region that it has, each plane of each row in whole words.
  std::string rows_of(Box region);
  /// Writes its rows into their places in a file of bits.
  void write_rows(const std::string& path, const bits::Shape& shape);

  /// For the search for a repeat: snapshots, by number. `keep` first forgets others.
  Word digest();
  void save_snapshot(std::uint64_t snapshot, const std::vector<std::uint64_t>& unused);
  bool are_alike(std::uint64_t a, std::uint64_t b);
  void restore(std::uint64_t snapshot);

 protected:
  Resources resources_;

 private:
  void build();
  [[nodiscard]] Pattern cells() const { return slab_ ? slab_->snapshot(box_) : Pattern{}; }
  [[nodiscard]] dense::Layout layout() const;

  World setting_;
  Box box_;
  std::int64_t depth_ = 0;
  Pattern start_;
  std::optional<RankHalo> halo_;
  std::optional<dense::Slab> slab_;
  std::map<std::uint64_t, Pattern> snapshots_;
};

}  // namespace life::cluster
