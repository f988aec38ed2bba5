// A small bitmap font, so that pictures need none from the system.
#pragma once

namespace life::font {

/// The pixels across a character, including the gap after it.
inline constexpr int width = 6;
/// The pixels down a character, including the row below the baseline.
inline constexpr int height = 8;

/// Whether this pixel of a character is drawn. Anything but printable ASCII is drawn as '?'.
bool is_inked(char32_t character, int x, int y);

}  // namespace life::font
