// Fast conversion between a Pattern and a full rectangle of cells, as whole rows of packed bits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/bits.h"
#include "life/pattern.h"

namespace life {

/// One row of cells, stored as bit planes: plane p holds bit p of each cell's state.
class BitRow {
 public:
  BitRow(std::int64_t width, std::size_t planes)
      : words_(words_for(width)),
        planes_(planes),
        bits_(clamped_size(std::uint64_t{words_} * planes)) {}

  [[nodiscard]] std::size_t planes() const { return planes_; }
  /// Returns the words of one plane.
  std::span<Word> operator[](std::size_t plane) { return {&bits_[plane * words_], words_}; }
  std::span<const Word> operator[](std::size_t plane) const {
    return {&bits_[plane * words_], words_};
  }

 private:
  std::size_t words_;
  std::size_t planes_;
  std::vector<Word> bits_;
};

/// Returns the pattern whose cells in `box` are given by `fill`. That is called for each row,
/// numbered from 0 at the top of the box, and must write all of the row. Bits past the box's width
/// are ignored.
Pattern pattern_from_rows(Box box, std::size_t planes,
                          const std::function<void(std::int64_t, BitRow&)>& fill);

/// Calls `visit` for the rows of `box`, numbered from 0 at its top. It may skip empty rows. The box
/// must contain the whole pattern.
void for_each_bit_row(const Pattern& pattern, Box box, std::size_t planes,
                      const std::function<void(std::int64_t, const BitRow&)>& visit);

}  // namespace life
