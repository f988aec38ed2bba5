#include "analysis/census/soups.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/digest.h"
#include "base/text.h"
#include "life/census.h"
#include "life/error.h"

namespace life {
namespace {

using objects::Cells;

/// A soup is a 16 x 16 square and up to three copies, which lie left of it, above it, and both.
enum class Copies : std::uint8_t { none, mirrored, half_turn, quarter_turns, mirrored_twice };

/// How to lay out a soup with one of apgsearch's symmetries.
struct Symmetry {
  std::string_view name;
  Copies copies = Copies::none;
  /// `dx` is 1 if a copy shares the square's first column, and `dy` is 1 if a copy shares its first
  /// row.
  Offset overlap{};
  bool is_diagonal = false;  ///< Whether the square is symmetric about its diagonal.
  std::int64_t width = 16;
};

constexpr auto symmetries = std::to_array<Symmetry>({
    {"C1"},
    {"C2_1", Copies::half_turn, {1, 1}},
    {"C2_2", Copies::half_turn, {0, 1}},
    {"C2_4", Copies::half_turn},
    {"C4_1", Copies::quarter_turns, {1, 1}},
    {"C4_4", Copies::quarter_turns},
    {"D2_+1", Copies::mirrored, {0, 1}},
    {"D2_+2", Copies::mirrored},
    {"D2_x", Copies::none, {}, true},
    {"D4_+1", Copies::mirrored_twice, {1, 1}},
    {"D4_+2", Copies::mirrored_twice, {0, 1}},
    {"D4_+4", Copies::mirrored_twice},
    {"D4_x1", Copies::quarter_turns, {1, 1}, true},
    {"D4_x4", Copies::quarter_turns, {}, true},
    {"D8_1", Copies::mirrored_twice, {1, 1}, true},
    {"D8_4", Copies::mirrored_twice, {}, true},
    {.name = "8x32", .width = 32},
    {.name = "4x64", .width = 64},
    {.name = "2x128", .width = 128},
    {.name = "1x256", .width = 256},
});

const Symmetry& symmetry_named(std::string_view name) {
  for (const Symmetry& symmetry : symmetries) {
    if (name == symmetry.name || lower_case(name) == lower_case(symmetry.name)) return symmetry;
  }
  std::vector<std::string> known(symmetries.size());
  std::ranges::transform(symmetries, known.begin(), &Symmetry::name);
  throw InputError(
      fmt::format("{} is not a symmetry; use {}", in_quotes(name), listed(known, "or")));
}

/// Returns the digest's bits as cells. With diagonal symmetry, it takes only the bits on one side
/// of the diagonal, and mirrors them.
Cells square_of(const Sha256& digest, const Symmetry& symmetry, bool is_transposed) {
  Cells cells(digest.size() * 8);
  std::size_t count = 0;
  const std::int64_t height = std::ssize(digest) * 8 / symmetry.width;
  for (std::int64_t y = 0; y < height; ++y) {
    for (std::int64_t x = 0; x < symmetry.width; ++x) {
      const bool swaps = (symmetry.is_diagonal && x < y) != is_transposed;
      const auto bit =
          static_cast<std::size_t>(swaps ? (x * symmetry.width) + y : (y * symmetry.width) + x);
      // The cell is written even if it is dead, because a branch on random bits is slow.
      cells[count] = {x, y};
      count += (digest[bit / 8] >> (7 - (bit % 8))) & 1U;
    }
  }
  cells.resize(count);
  return cells;
}

}  // namespace

Cells soup_cells(const SoupName& soup) {
  const Symmetry& symmetry = symmetry_named(soup.symmetry);
  const Sha256 digest = sha256(soup.root + std::to_string(soup.number));
  Cells square = square_of(digest, symmetry, false);
  if (symmetry.copies == Copies::none) return square;

  Cells cells = square;
  const auto add = [&](const Cells& copy, bool is_left, bool is_above) {
    for (const auto [x, y] : copy)
      cells.push_back(
          {is_left ? symmetry.overlap.dx - 1 - x : x, is_above ? symmetry.overlap.dy - 1 - y : y});
  };
  const Cells beside =
      symmetry.copies == Copies::quarter_turns ? square_of(digest, symmetry, true) : square;
  if (symmetry.copies != Copies::half_turn) add(beside, false, true);
  if (symmetry.copies != Copies::mirrored) add(square, true, true);
  if (symmetry.copies != Copies::mirrored && symmetry.copies != Copies::half_turn)
    add(beside, true, false);
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

std::string parse_symmetry(std::string_view name) { return std::string(symmetry_named(name).name); }

Pattern census_soup(std::string_view root, std::uint64_t number, std::string_view symmetry) {
  return Pattern(soup_cells({std::string(root), number, std::string(symmetry)}));
}

std::string to_string(const SoupName& soup) {
  return fmt::format("soup:{}:{}{}", soup.root, soup.number,
                     soup.symmetry == "C1" ? "" : ':' + soup.symmetry);
}

// The fields are taken from the end, because a root may contain colons.
std::optional<SoupName> parse_soup_name(std::string_view text) {
  constexpr std::string_view prefix = "soup:";
  if (!text.starts_with(prefix)) return std::nullopt;
  std::string_view root = text.substr(prefix.size());
  const auto take_last = [&] {
    const std::size_t colon = root.rfind(':');
    if (colon == std::string_view::npos)
      throw InputError(in_quotes(text) +
                       " is not soup:ROOT:N or soup:ROOT:N:SYMMETRY, such as soup:lifeform:0");
    const std::string_view last = root.substr(colon + 1);
    root = root.substr(0, colon);
    return last;
  };
  std::string_view number = take_last();
  std::string_view symmetry = "C1";
  if (!to_number<std::uint64_t>(number)) {
    symmetry = number;
    number = take_last();
  }
  const std::optional<std::uint64_t> value = to_number<std::uint64_t>(number);
  if (!value) throw InputError(in_quotes(number) + " is not the number of a soup");
  return SoupName{std::string(root), *value, parse_symmetry(symmetry)};
}

}  // namespace life
