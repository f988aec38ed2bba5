// Steps many small boards at once. A vector holds one cell of each, so every bit position, or
// *lane*, is a board of its own. One pass of the rule's gates steps 256 or 512 of them, with no
// shifts at all.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/batch/kernel.h"
#include "system/memory.h"

namespace life::lanes {

/// The cells of one board, row after row. Each row starts at a new word.
using PackedRows = std::vector<Word>;

/// As many boards as a vector has bits, which share one rule and one grid.
class Lanes {
 public:
  /// Whether the rule is a two-state MooreRule, and the grid is finite with dead or plainly wrapped
  /// edges.
  static bool can_run(const Rule& rule, const Grid& grid) {
    return as_moore(rule) && rule.states() == 2 && grid.is_finite() && grid.edges();
  }

  /// Makes empty boards. `can_run` must hold for the rule and the grid.
  Lanes(const MooreRule& rule, const Grid& grid, Simd simd);

  /// Returns the number of lanes.
  [[nodiscard]] std::size_t count() const { return kernel_.vector_words * word_bits; }
  /// Replaces the board in one lane.
  void load(std::size_t lane, const PackedRows& board);
  /// Returns the board in one lane.
  [[nodiscard]] PackedRows read(std::size_t lane) const;
  /// Replaces the boards in the first lanes by these, which have a byte for each cell. Returns
  /// whether every byte is 0 or 1.
  bool load_bytes(std::span<const State> boards);
  /// Writes the boards of the first lanes, with a byte for each cell.
  void read_bytes(std::span<State> boards);
  /// Replaces the boards in these lanes with those of another Lanes.
  void copy(const LaneSet& lanes, const Lanes& from);

  /// Advances every board by one generation.
  void step() { step_and_compare(next_.data()); }
  /// Advances every board by one generation, and returns the lanes that then differ from the
  /// other's.
  LaneSet step(const Lanes& other) { return step_and_compare(other.now_.data()); }

 private:
  LaneSet step_and_compare(const Word* compared);
  void wrap_edges();
  // Calls `visit` with each cell's word of 64 lanes, from lane 64 * `word`, and its row in
  // `tiles_`.
  void for_each_word(std::size_t word, const auto& visit);
  // Returns the index of a cell's first word. Row 0 and column 0 are the border.
  [[nodiscard]] std::size_t place(std::size_t x, std::size_t y) const {
    return ((y * (width_ + 2)) + x) * kernel_.vector_words;
  }

  KernelRule rule_;
  Kernel kernel_;
  std::size_t width_;
  std::size_t height_;
  bool wraps_;
  platform::PageBuffer memory_;
  std::span<Word> now_;
  std::span<Word> next_;
  // Bytes come and go through these. Each has 64 cells of 64 boards, and is transposed on the way.
  std::vector<Tile> tiles_;
};

}  // namespace life::lanes
