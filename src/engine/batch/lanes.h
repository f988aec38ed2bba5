// Many small boards at once. A vector holds one cell of each, so every bit, or *lane*, is a board
// of its own, and one pass of the rule's gates steps 256 or 512 of them with no shifts at all.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/batch/kernel.h"
#include "system/memory.h"

namespace life::lanes {

/// The cells of one board, row after row. Each row starts at a new word.
using PackedRows = std::vector<Word>;
using Board = PackedRows;  // OLD NAME, to be deleted: use PackedRows.

class Lanes {
 public:
  /// For two states, and a finite grid with dead or plainly wrapped edges.
  static bool can_run(const Rule& rule, const Grid& grid) {
    return as_moore(rule) && rule.states() == 2 && grid.is_finite() && grid.edges();
  }

  Lanes(const MooreRule& rule, const Grid& grid, Simd simd);
  // OLD SIGNATURE, to be deleted: pass a MooreRule.
  Lanes(const Rule& rule, const Grid& grid, Simd simd) : Lanes(require_moore(rule), grid, simd) {}

  [[nodiscard]] std::size_t count() const { return kernel_.vector_words * word_bits; }
  void load(std::size_t lane, const PackedRows& board);
  [[nodiscard]] PackedRows read(std::size_t lane) const;
  void copy(const LaneSet& lanes, const Lanes& from);

  void step() { step_and_compare(next_.data()); }
  /// Returns the lanes that then differ from the other's.
  LaneSet step(const Lanes& other) { return step_and_compare(other.now_.data()); }

 private:
  LaneSet step_and_compare(const Word* compared);
  void wrap_edges();
  /// Coordinates count from the border.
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
};

}  // namespace life::lanes
