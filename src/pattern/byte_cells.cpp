#include "pattern/byte_cells.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>
#include <numeric>

#include "pattern/bit_rows.h"

namespace life {
namespace {

// Returns the number of bit planes that states with these bits need, which is at least one.
std::size_t planes_for(State bits) {
  return std::max<std::size_t>(static_cast<std::size_t>(std::bit_width(bits)), 1);
}

}  // namespace

Pattern pattern_of(std::span<const State> states, Box box) {
  const auto width = static_cast<std::size_t>(box.width);
  const State any = std::reduce(states.begin(), states.end(), State{0}, std::bit_or<State>{});
  std::vector<Word> row_bytes(8 * words_for(box.width));
  return pattern_from_rows(box, planes_for(any), [&](std::int64_t y, BitRow& row) {
    std::memcpy(row_bytes.data(), &states[static_cast<std::size_t>(y) * width], width);
    for (std::size_t plane = 0; plane < row.planes(); ++plane) {
      auto eight_cells = row_bytes.begin();
      for (Word& cells : row[plane]) {
        cells = 0;
        for (int bit = 0; bit < word_bits; bit += 8)
          cells |= bits_from_bytes(*eight_cells++ >> plane) << bit;
      }
    }
  });
}

void fill_array(const Pattern& pattern, Box box, std::span<State> states) {
  const auto width = static_cast<std::size_t>(box.width);
  std::vector<Word> row_bytes(8 * words_for(box.width));
  const auto put = [&](std::int64_t y, const BitRow& row) {
    std::ranges::fill(row_bytes, 0);
    for (std::size_t plane = 0; plane < row.planes(); ++plane) {
      auto eight_cells = row_bytes.begin();
      for (const Word cells : row[plane]) {
        for (int bit = 0; bit < word_bits; bit += 8)
          *eight_cells++ |= bytes_from_bits(cells >> bit) << plane;
      }
    }
    std::memcpy(&states[static_cast<std::size_t>(y) * width], row_bytes.data(), width);
  };
  for_each_bit_row(pattern.clipped(box), box, planes_for(pattern.highest_state()), put);
}

}  // namespace life
