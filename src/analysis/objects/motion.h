// Finds which cells moved where between two generations of a growing pattern.
//
// A live cell *goes with* a shift if the 7x7 square around it equals the square that was that shift
// further back in the earlier generation. A gun goes with the shift (0, 0), and the first glider
// that it emitted goes with a glider's shift. The gliders between them go with both, because each
// has taken the place of another.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "analysis/objects/cells.h"
#include "pattern/pattern_builder.h"

namespace life::objects {

/// The live cells of one generation, with the 7x7 square around each, which can be looked up by
/// position.
class IndexedGeneration {
 public:
  explicit IndexedGeneration(Cells live);

  [[nodiscard]] const Cells& cells() const { return cells_; }
  /// Whether the cell with this index goes with a shift, compared with the earlier generation.
  [[nodiscard]] bool goes_with(std::size_t cell, Offset shift,
                               const IndexedGeneration& earlier) const;
  /// Returns all the shifts, of at most `reach` in x and in y, that the cell with this index goes
  /// with.
  [[nodiscard]] std::vector<Offset> shifts_for(std::size_t cell, const IndexedGeneration& earlier,
                                               std::int64_t reach) const;

 private:
  Cells cells_;
  std::vector<Word> squares_;
  std::unordered_map<Cell, Word, CellHash> square_at_;
};

/// A subset of a list of shifts, in which bit i stands for shift i.
using ShiftSet = std::uint32_t;

/// Returns a short list of shifts such that every cell of `later` goes with one, or none if no such
/// list is found. The first shift is always (0, 0).
std::optional<std::vector<Offset>> find_shifts(const IndexedGeneration& earlier,
                                               const IndexedGeneration& later,
                                               std::int64_t generations);
/// Returns, for each cell of `later`, the set of the shifts that it goes with.
std::vector<ShiftSet> shifts_taken(const IndexedGeneration& earlier, const IndexedGeneration& later,
                                   std::span<const Offset> shifts);
/// Whether two parts of the pattern that share no shift may meet in the future. A part with several
/// shifts is a stream, and is taken to spread out over all the velocities between them.
bool may_collide(const Cells& cells, std::span<const ShiftSet> taken,
                 std::span<const Offset> shifts);

}  // namespace life::objects
