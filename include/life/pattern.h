// Patterns, which are immutable sets of cells with their states.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "life/count.h"
#include "life/geometry.h"

namespace life {

namespace quadtree {
struct Node;
struct Access;
}  // namespace quadtree

/// The state of a cell: 0 is dead and 1 is alive. Rules with more states use values up to 255.
using State = std::uint8_t;

/// Consecutive cells of one row that are all in the same non-zero state.
struct Run {
  Cell start;  ///< The leftmost cell.
  std::int64_t length = 1;
  State state = 1;
  bool operator==(const Run&) const = default;
};

/// The state of every cell on the plane. A pattern is immutable, so copying it copies one pointer,
/// and threads may share it. It is stored as a quadtree, which takes about one bit a cell in busy
/// areas and nothing in empty ones, and may store a repeated part only once. Only `cells` and
/// `for_each_run` expand such parts.
class Pattern {
 public:
  /// Makes an empty pattern.
  Pattern() = default;
  /// Makes a pattern with these cells in state 1. Throws InputError for a cell outside
  /// `everywhere`.
  explicit Pattern(std::span<const Cell> live);

  /// Whether every cell is dead.
  [[nodiscard]] bool empty() const { return root_ == nullptr; }
  /// Returns the number of cells in any non-zero state.
  [[nodiscard]] Count population() const;
  /// Returns the smallest box around the non-zero cells, or none if the pattern is empty.
  [[nodiscard]] std::optional<Bounds> bounds() const;
  /// Returns the highest state of any cell, which is 0 for an empty pattern.
  [[nodiscard]] State highest_state() const;
  /// Returns the state of one cell.
  [[nodiscard]] State state_at(Cell cell) const;

  /// Calls `visit` for each run of cells, in reading order. Every run is as long as possible.
  /// Throws InputError if the pattern reaches beyond `everywhere`.
  void for_each_run(const std::function<void(const Run&)>& visit) const;
  /// Returns the cells in any non-zero state, in reading order.
  [[nodiscard]] std::vector<Cell> cells() const;

  /// Returns the pattern moved by an offset.
  [[nodiscard]] Pattern translated(Offset by) const;
  /// Returns the pattern rotated or reflected about the cell (0,0).
  [[nodiscard]] Pattern transformed(Transform transform) const;
  /// Returns the part of the pattern that is inside the box.
  [[nodiscard]] Pattern clipped(Box keep) const;

  /// Whether every cell has the same state in both patterns, however they were made.
  friend bool operator==(const Pattern& a, const Pattern& b);
  /// Returns a hash of the cells. Equal patterns have equal hashes, on every platform.
  [[nodiscard]] std::uint64_t hash() const;

 private:
  friend struct quadtree::Access;
  std::shared_ptr<const quadtree::Node> root_;
};

}  // namespace life

template <>
struct std::hash<life::Pattern> {
  std::size_t operator()(const life::Pattern& pattern) const {
    return static_cast<std::size_t>(pattern.hash());
  }
};
