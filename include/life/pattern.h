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

/// 0 is dead and 1 alive. Rules with more states use up to 255.
using State = std::uint8_t;

/// Neighbouring cells of one row, all in the same non-zero state.
struct Run {
  Cell start;
  std::int64_t length = 1;
  State state = 1;
  bool operator==(const Run&) const = default;
};

/// Which cells are in which state.
///
/// A pattern never changes, so a copy is one pointer and threads may share it. It costs about
/// one bit a cell where it is busy, nothing where it is empty, and a part that repeats may be
/// stored once. Only `cells` and `for_each_run` expand such parts.
class Pattern {
 public:
  Pattern() = default;
  /// These cells in state 1. Throws InputError for one outside `everywhere`.
  explicit Pattern(std::span<const Cell> live);

  [[nodiscard]] bool empty() const { return root_ == nullptr; }
  /// The number of cells in any non-zero state.
  [[nodiscard]] Count population() const;
  /// The tightest box around those cells; none if there are none.
  [[nodiscard]] std::optional<Bounds> bounds() const;
  [[nodiscard]] State highest_state() const;
  [[nodiscard]] State state_at(Cell cell) const;

  /// Visits the longest possible runs, in reading order. Throws InputError if the pattern
  /// reaches beyond `everywhere`.
  void for_each_run(const std::function<void(const Run&)>& visit) const;
  /// The cells in any non-zero state, in reading order.
  [[nodiscard]] std::vector<Cell> cells() const;

  [[nodiscard]] Pattern translated(Offset by) const;
  [[nodiscard]] Pattern clipped(Box keep) const;

  /// Equality and hash go by cells, however the two patterns were made.
  friend bool operator==(const Pattern& a, const Pattern& b);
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
