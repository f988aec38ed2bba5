// What moves where, between two generations of a pattern that grows. A live cell *goes with* a
// shift if the 7x7 square around it is just what stood that much further back. A gun goes with no
// shift, the head of its stream with a glider's, and all of the stream between them with both.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "analysis/objects/cells.h"
#include "pattern/pattern_builder.h"

namespace life::objects {

/// A generation, and the square around each of its cells.
class IndexedGeneration {
 public:
  explicit IndexedGeneration(Cells live);

  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] bool goes_with(std::size_t cell, Offset shift,
                               const IndexedGeneration& earlier) const;
  /// The shifts, of at most `reach` each way, that a cell goes with.
  [[nodiscard]] std::vector<Offset> shifts_for(std::size_t cell, const IndexedGeneration& earlier,
                                               std::int64_t reach) const;

 private:
  Cells cells_;
  std::vector<Word> squares_;
  std::unordered_map<Cell, Word, CellHash> square_at_;
};

/// A bit for each of a list of shifts.
using ShiftSet = std::uint32_t;

/// A few shifts, such that every cell goes with one. None if there are no such.
std::optional<std::vector<Offset>> find_shifts(const IndexedGeneration& earlier,
                                               const IndexedGeneration& later,
                                               std::int64_t generations);
/// For each cell of `later`, those that it goes with.
std::vector<ShiftSet> shifts_taken(const IndexedGeneration& earlier, const IndexedGeneration& later,
                                   std::span<const Offset> shifts);
/// Whether parts that share no shift may yet meet. One with several spreads out between them.
bool may_collide(const Cells& cells, std::span<const ShiftSet> taken,
                 std::span<const Offset> shifts);

}  // namespace life::objects
