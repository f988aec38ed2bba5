// The fast way between a Pattern and a full rectangle of cells: whole rows of packed bits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/bits.h"
#include "life/pattern.h"

namespace life {

/// One row of cells. Plane p holds bit p of each state.
class BitRow {
 public:
  BitRow(std::int64_t width, std::size_t planes)
      : words_(words_for(width)),
        planes_(planes),
        bits_(clamped_size(std::uint64_t{words_} * planes)) {}

  [[nodiscard]] std::size_t planes() const { return planes_; }
  std::span<Word> operator[](std::size_t plane) { return {&bits_[plane * words_], words_}; }
  std::span<const Word> operator[](std::size_t plane) const {
    return {&bits_[plane * words_], words_};
  }

 private:
  std::size_t words_;
  std::size_t planes_;
  std::vector<Word> bits_;
};

/// The pattern whose cells in `box` are given by `fill`, which is called for each row (0 is the
/// box's first) and must write all of it. Bits past the box's width are ignored.
Pattern pattern_from_rows(Box box, std::size_t planes,
                          const std::function<void(std::int64_t, BitRow&)>& fill);

/// Visits rows of `box` (0 is its first), which must hold the whole pattern. Rows that it skips
/// are empty.
void for_each_bit_row(const Pattern& pattern, Box box, std::size_t planes,
                      const std::function<void(std::int64_t, const BitRow&)>& visit);

}  // namespace life
