#include "rule/neighbour_sets.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/text.h"
#include "life/error.h"
#include "rule/moore_rule.h"

namespace life {
namespace {

constexpr unsigned squares = 512;

/// An example of each letter for one to four live neighbours, as the three rows of its square.
constexpr auto pictures = std::to_array<std::pair<char, unsigned>>({
    {'c', 0b100'000'000}, {'e', 0b010'000'000}, {'a', 0b110'000'000}, {'c', 0b101'000'000},
    {'e', 0b010'100'000}, {'i', 0b000'101'000}, {'k', 0b100'001'000}, {'n', 0b001'000'100},
    {'a', 0b110'100'000}, {'c', 0b101'000'100}, {'e', 0b010'101'000}, {'i', 0b111'000'000},
    {'j', 0b011'100'000}, {'k', 0b010'001'100}, {'n', 0b101'100'000}, {'q', 0b011'000'100},
    {'r', 0b100'101'000}, {'y', 0b100'001'100}, {'a', 0b111'100'000}, {'c', 0b101'000'101},
    {'e', 0b010'101'010}, {'i', 0b101'101'000}, {'j', 0b010'101'100}, {'k', 0b110'001'100},
    {'n', 0b111'000'100}, {'q', 0b011'001'100}, {'r', 0b110'101'000}, {'t', 0b100'101'100},
    {'w', 0b011'100'100}, {'y', 0b101'001'100}, {'z', 0b001'101'100},
});

constexpr unsigned rearranged(unsigned square, std::array<unsigned, 9> sources) {
  unsigned result = 0;
  for (unsigned bit = 0; bit < sources.size(); ++bit)
    result |= ((square >> sources[bit]) & 1) << bit;
  return result;
}

/// The letter of each square. A square with 0 or 8 live neighbours has none. With more than 4, it
/// has the letter that its dead neighbours would have if they were the live ones.
constexpr std::array<char, squares> letters = [] {
  std::array<char, squares> all{};
  for (auto [letter, square] : pictures) {
    for (int orientation = 0; orientation < 8; ++orientation) {
      // Mirroring about the middle and the diagonal in turn goes through all eight.
      square = orientation % 2 == 0 ? rearranged(square, {2, 1, 0, 5, 4, 3, 8, 7, 6})
                                    : rearranged(square, {0, 3, 6, 1, 4, 7, 2, 5, 8});
      for (const unsigned centre : {0U, Rule::centre_bit}) {
        all[square | centre] = letter;
        if (neighbours_in(square) < 4) all[(square ^ moore.cells) | centre] = letter;
      }
    }
  }
  return all;
}();

/// The letter of each square in the hexagonal neighbourhood. Two neighbours are ortho, meta or
/// para, as on a benzene ring. Three are adjacent (o), evenly spaced (p) or neither (m). Four have
/// the letter of the two that are dead.
constexpr std::array<char, squares> hexagonal_letters = [] {
  constexpr std::array<Offset, 6> ring{{{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}}};
  std::array<char, squares> all{};
  for (unsigned square = 0; square < squares; ++square) {
    const unsigned few = std::popcount(square & hexagonal.cells) > 3 ? ~square : square;
    const auto pairs_apart = [&](std::size_t distance) {
      int pairs = 0;
      for (std::size_t i = 0; i < ring.size(); ++i) {
        const unsigned both = square_bit(ring[i]) | square_bit(ring[(i + distance) % ring.size()]);
        if ((few & both) == both) ++pairs;
      }
      return pairs;
    };
    const int count = std::popcount(few & hexagonal.cells);
    all[square] = pairs_apart(1) == count - 1 ? 'o' : 'm';
    if (count == 3 ? pairs_apart(1) == 0 : pairs_apart(3) > 0) all[square] = 'p';
  }
  return all;
}();

// Every command spells a rule as it starts, and std::popcount is a slow call on baseline x86-64.
constexpr std::array<std::int8_t, squares> bit_counts = [] {
  std::array<std::int8_t, squares> all{};
  for (unsigned square = 0; square < squares; ++square)
    all[square] = static_cast<std::int8_t>(std::popcount(square));
  return all;
}();

std::string letters_of(int count, const Neighbourhood& neighbourhood) {
  if (neighbourhood == hexagonal) return count >= 2 && count <= 4 ? "mop" : "";
  std::string known;
  for (const auto& [letter, square] : pictures) {
    if (neighbourhood == moore && neighbours_in(square) == std::min(count, 8 - count))
      known += letter;
  }
  return known;
}

/// Returns the squares that a digit and the letters after it stand for.
Rule::Table parse_term(int count, std::string_view picks, const Neighbourhood& neighbourhood) {
  if (const int most = std::popcount(neighbourhood.cells); count > most)
    throw InputError(fmt::format("a cell has only {} neighbours", most));
  const bool is_negated = picks.starts_with('-');
  if (is_negated) picks.remove_prefix(1);
  if (is_negated && picks.empty())
    throw InputError("expected letters after the '-', as in B2-a/S12");
  if (const std::string known = letters_of(count, neighbourhood); !only_of(picks, known)) {
    throw InputError(known.empty()
                         ? fmt::format("no letters can follow this {}", count)
                         : fmt::format("only the letters {} can follow a {}", known, count));
  }
  const auto& letter_of = neighbourhood == hexagonal ? hexagonal_letters : letters;
  Rule::Table chosen;
  for (unsigned square = 0; square < squares; ++square) {
    if (bit_counts[square & neighbourhood.cells] != count) continue;
    chosen[square] =
        picks.empty() || (picks.find(letter_of[square]) == std::string_view::npos) == is_negated;
  }
  return chosen;
}

/// A digit may come again to add letters, as in "2a2c". Programs disagree on what "2-a2-c" means.
void require_clear_repeat(int count, std::string_view first, std::string_view second) {
  const auto adds_letters = [](std::string_view picks) {
    return !picks.empty() && picks[0] != '-';
  };
  if (first == second || (adds_letters(first) && adds_letters(second))) return;
  throw InputError(
      fmt::format("it is unclear what {0}{1} and {0}{2} mean together; write the {0} only once",
                  count, first, second));
}

}  // namespace

std::vector<Offset> centre_and(const Neighbourhood& neighbourhood) {
  std::vector<Offset> cells{{0, 0}};
  for (const int dy : {-1, 0, 1}) {
    for (const int dx : {-1, 0, 1}) {
      if ((neighbourhood.cells & square_bit({dx, dy})) != 0) cells.push_back({dx, dy});
    }
  }
  return cells;
}

Rule::Table parse_set(std::string_view text, const Neighbourhood& neighbourhood) {
  Rule::Table chosen;
  std::array<std::optional<std::string_view>, 10> earlier_picks;
  while (!text.empty()) {
    if (!is_digit(text.front())) throw InputError("expected something like B3/S23");
    const std::string_view picks(text.begin() + 1,
                                 std::find_if(text.begin() + 1, text.end(), is_digit));
    const int count = text.front() - '0';
    chosen |= parse_term(count, picks, neighbourhood);
    const auto earlier = std::exchange(earlier_picks.at(static_cast<std::size_t>(count)), picks);
    if (earlier) require_clear_repeat(count, *earlier, picks);
    text.remove_prefix(1 + picks.size());
  }
  return chosen;
}

std::optional<std::string> set_text(const Rule::Table& table, bool centre,
                                    const Neighbourhood& neighbourhood) {
  Rule::Table half;
  for (unsigned square = 0; square < squares; ++square)
    half[square] = table[centre ? square | Rule::centre_bit : square & ~Rule::centre_bit];

  std::string text;
  for (int count = 0; count <= std::popcount(neighbourhood.cells); ++count) {
    if ((half & parse_term(count, "", neighbourhood)).none()) continue;
    std::string kept;
    std::string dropped;
    for (const char letter : letters_of(count, neighbourhood))
      ((half & parse_term(count, {&letter, 1}, neighbourhood)).any() ? kept : dropped) += letter;
    text += std::to_string(count);
    if (!dropped.empty()) text += kept.size() <= dropped.size() + 1 ? kept : '-' + dropped;
  }
  return parse_set(text, neighbourhood) == half ? std::optional(text) : std::nullopt;
}

}  // namespace life
