// Reading colours as people write them.
#include <string>

#include "base/names.h"
#include "picture/palette.h"

namespace life {
namespace {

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

}  // namespace life
