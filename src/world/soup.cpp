// Makes soups, for life/soup.h and soup_world.h.
//
// Each cell draws a uniform fraction, one binary digit at a time, and lives if that fraction is
// below the density. Sixty-four cells draw together, a word for each digit, and stop once all
// have differed from the density: after one word for 0.5, and about seven for any other.
//
// Saved seeds depend on every detail of that, and a test pins the result.
#include "life/soup.h"

#include <fmt/format.h>

#include <cmath>
#include <random>
#include <utility>

#include "base/bits.h"
#include "base/text.h"
#include "life/error.h"
#include "pattern/bit_rows.h"
#include "pattern/quadtree.h"
#include "system/memory.h"
#include "world/soup_world.h"

namespace life {
namespace {

constexpr std::string_view comment_opening = "From a random soup of density ";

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

std::uint64_t draw_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(0, (std::uint64_t{1} << 53) - 1)(device);
}

std::string Soup::comment() const {
  return fmt::format("{}{} and seed {}.", comment_opening, density, seed);
}

std::optional<std::uint64_t> Soup::seed_in(std::string_view comment) {
  if (!comment.starts_with(comment_opening) || !comment.ends_with('.')) return std::nullopt;
  comment.remove_suffix(1);
  return to_number<std::uint64_t>(words_of(comment).back());
}

void require_room_for_soup(Size size, std::optional<std::uint64_t> memory) {
  const double needed = quadtree::bytes_for(size, 1);
  if (const std::uint64_t limit = platform::memory_limit(memory);
      needed > static_cast<double>(limit))
    throw MemoryLimitError(fmt::format("a {}x{} soup", size.width, size.height), needed, limit);
}

World with_soup(World world, const Soup& soup, std::optional<std::uint64_t> memory) {
  require_room_for_soup(soup.box.size(), memory);
  world.pattern = random_soup(soup.box, soup.density, soup.seed);
  world.comments = {soup.comment()};
  return world;
}

World refilled(World world, Soup soup, std::optional<std::uint64_t> memory) {
  soup.box = world.grid.is_finite() ? world.grid.box() : intersection(soup.box, world.grid.box());
  return with_soup(std::move(world), soup, memory);
}

}  // namespace life
