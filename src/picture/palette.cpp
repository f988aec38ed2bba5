#include "picture/palette.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>
#include <string>

#include "base/names.h"

namespace life {
namespace {

constexpr std::array channel_shifts{0, 8, 16};

/// Colours that are closer than this are easily confused.
constexpr int clear_distance = 70;

int channel_of(Colour colour, int shift) { return static_cast<int>((colour >> shift) & 0xff); }

/// Returns the square of the distance to the nearest colour that is taken.
int clearance(Colour colour, std::span<const Colour> taken) {
  int least = std::numeric_limits<int>::max();
  for (const Colour other : taken) least = std::min(least, squared_distance(colour, other));
  return least;
}

/// Returns the wanted colour if it is not taken, or else a free one that differs only in its lowest
/// bits.
Colour made_unique(Colour wanted, std::span<const Colour> taken) {
  for (Colour attempt = 0;; ++attempt) {
    Colour flipped = 0;  // The bits of `attempt` are dealt out to the channels in turn.
    for (unsigned bit = 0; attempt >> bit != 0; ++bit)
      flipped |= ((attempt >> bit) & 1) << ((8 * (bit % 3)) + (bit / 3));
    if (std::ranges::find(taken, wanted ^ flipped) == taken.end()) return wanted ^ flipped;
  }
}

/// Returns the first preferred colour that cannot be confused with any that is taken. If there is
/// none, it returns the furthest from them among 7 x 7 x 7 evenly spaced colours.
Colour contrasting(std::span<const Colour> preferred, std::span<const Colour> taken) {
  for (const Colour colour : preferred) {
    if (clearance(colour, taken) >= clear_distance * clear_distance) return colour;
  }
  constexpr std::array<Colour, 7> levels{0x10, 0x35, 0x5a, 0x80, 0xa5, 0xca, 0xf0};
  std::vector<Colour> lattice;
  for (const Colour red : levels) {
    for (const Colour green : levels) {
      for (const Colour blue : levels) lattice.push_back((red << 16) | (green << 8) | blue);
    }
  }
  std::vector<int> clearances(lattice.size());
  std::ranges::transform(lattice, clearances.begin(),
                         [&](Colour colour) { return clearance(colour, taken); });
  return *(lattice.begin() + (std::ranges::max_element(clearances) - clearances.begin()));
}

bool is_green(Colour colour) {
  const int green = channel_of(colour, 8);
  return green > channel_of(colour, 16) + 64 && green >= channel_of(colour, 0);
}

/// The colours that can be given by name. They have the same values as in CSS.
constexpr auto colour_names = std::to_array<Named<Colour>>({
    {0x000000, "black"},
    {0xffffff, "white"},
    {0x808080, "grey", "gray"},
    {0xc0c0c0, "silver"},
    {0xff0000, "red"},
    {0xffa500, "orange"},
    {0xffff00, "yellow"},
    {0x008000, "green"},
    {0x00ff00, "lime"},
    {0x008080, "teal"},
    {0x00ffff, "cyan"},
    {0x0000ff, "blue"},
    {0x000080, "navy"},
    {0x800080, "purple"},
    {0xff00ff, "magenta"},
});

Colour parse_colour(std::string_view text) {
  text = trimmed(text);
  std::string digits = lower_case(text.substr(text.starts_with('#') ? 1 : 0));
  if (digits.size() == 3)
    digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  if (digits.size() != 6 || !only_of(digits, "0123456789abcdef"))
    return value_in(colour_names, text, "a colour such as #1a73e8");
  return static_cast<Colour>(std::stoul(digits, nullptr, 16));
}

}  // namespace

Colours parse_colours(std::string_view text) {
  if (name_key(text) == "light") return light_colours;
  if (name_key(text) == "dark") return dark_colours;
  const auto parts = split(text, ',');
  if (parts.size() < 2 || parts.size() > 3) {
    throw InputError(
        in_quotes(text) +
        " is not light, dark, or colours for live and dead cells such as navy,#fffff0");
  }
  const Colour alive = parse_colour(parts[0]);
  const Colour dead = parse_colour(parts[1]);
  if (alive == dead) throw InputError("live and dead cells need different colours");
  return {.dead = dead,
          .alive = alive,
          .dying = blend(alive, dead, 0.35),
          .line = parts.size() == 3 ? parse_colour(parts[2]) : blend(dead, alive, 0.2),
          .outside = blend(dead, alive, 0.3)};
}

Colour blend(Colour from, Colour to, double share) {
  Colour mixed = 0;
  for (const int shift : channel_shifts) {
    const double channel = std::lerp(channel_of(from, shift), channel_of(to, shift), share);
    mixed |= static_cast<Colour>(std::lround(channel)) << shift;
  }
  return mixed;
}

int squared_distance(Colour a, Colour b) {
  int sum = 0;
  for (const int shift : channel_shifts) {
    const int difference = channel_of(a, shift) - channel_of(b, shift);
    sum += difference * difference;
  }
  return sum;
}

Palette palette_of(const Colours& colours, const World& world) {
  Palette palette(ink::state_2);
  for (Ink shade = ink::dead; shade <= ink::alive; ++shade)
    palette[shade] = blend(colours.dead, colours.alive, 1.0 * shade / ink::alive);
  palette[ink::label] = blend(colours.alive, colours.dead, 0.25);
  palette[ink::line] = colours.line;
  palette[ink::outside] = colours.outside;

  std::vector<Colour> taken{colours.dead, colours.alive, colours.line, colours.outside};
  const auto take = [&](Colour colour) { return taken.emplace_back(made_unique(colour, taken)); };
  // Only in a table rule are the states from 2 on known to be ages. A foreign rule does not even
  // say how many states it has.
  const bool has_ages = world.rule.has_table();
  const int states =
      std::max(world.rule.runnable() ? world.rule.states() : 2, world.pattern.highest_state() + 1);
  constexpr std::array<Colour, 7> hues{0x2f6fd0, 0xe69f00, 0xcc79a7, 0x56c8e9,
                                       0xb02418, 0x7a3fa0, 0x8a9a20};
  for (int state = 2; state < states; ++state) {
    const double faded = 0.9 * (state - 2) / (states - 2);
    palette.push_back(
        take(has_ages ? blend(colours.dying, colours.dead, faded) : contrasting(hues, taken)));
  }

  // Births and deaths must stand out from the cells, but may resemble the lines between them.
  std::vector<Colour> cells(palette.begin() + ink::state_2, palette.end());
  cells.insert(cells.end(), {colours.dead, colours.alive});
  // Green and vermilion differ in brightness too, for those who cannot tell the hues apart.
  const Colour born = is_green(colours.alive) ? 0x2f6fd0 : 0x009e73;
  palette[ink::born] = take(contrasting(std::array{born}, cells));
  cells.push_back(palette[ink::born]);
  const std::array<Colour, 3> died{blend(0xe8401c, colours.dead, 0.6), 0xe8401c, 0xe69f00};
  palette[ink::died] = take(contrasting(died, cells));
  return palette;
}

}  // namespace life
