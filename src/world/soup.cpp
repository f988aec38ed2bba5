// Each cell draws a uniform fraction, one binary digit at a time, and lives if that fraction is
// below the density. Sixty-four cells draw together, a word for each digit, and stop once all
// have differed from the density: after one word for 0.5, and about seven for any other.
//
// Saved seeds depend on every detail here, and a test pins the result.
#include "life/soup.h"

#include <fmt/format.h>

#include <cmath>

#include "base/bits.h"
#include "life/error.h"
#include "pattern/bit_rows.h"
#include "world/soup_world.h"

namespace life {
namespace {

// Returns 64 random cells. `digits` holds the density's binary digits, the first in the top bit.
Word draw_cells(Word row_key, Word first_column, Word digits) {
  Word alive = 0;
  Word undecided = all_bits;
  for (Word place = 0; digits != 0 && undecided != 0; ++place, digits <<= 1) {
    const Word drawn = mix_in(row_key, first_column + place);
    const Word digit = (digits >> (word_bits - 1)) * all_bits;
    alive |= undecided & digit & ~drawn;
    undecided &= ~(digit ^ drawn);
  }
  return alive;
}

}  // namespace

void draw_soup_row(double density, std::uint64_t seed, std::int64_t y, std::span<Word> row) {
  const bool full = density == 1;
  const Word digits = full ? 0 : static_cast<Word>(std::ldexp(density, word_bits));
  const Word row_key = mix_in(scramble(seed), static_cast<Word>(y));
  Word column = 0;
  for (Word& cells : row) {
    cells = full ? all_bits : draw_cells(row_key, column, digits);
    column += word_bits;
  }
}

Pattern random_soup(Box box, double density, std::uint64_t seed) {
  if (std::isnan(density) || density < 0 || density > 1) {
    throw InputError(fmt::format("a density is a probability from 0 to 1, not {}", density));
  }
  return pattern_from_rows(
      box, 1, [&](std::int64_t y, BitRow& row) { draw_soup_row(density, seed, y, row[0]); });
}

}  // namespace life
