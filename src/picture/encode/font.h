// A small bitmap font, so that pictures need none from the system.
#pragma once

namespace life::font {

/// Of a character, with the gap after it and the row below the baseline.
inline constexpr int width = 6;
inline constexpr int height = 8;

/// What is not printable ASCII is drawn as '?'.
bool is_inked(char32_t character, int x, int y);

}  // namespace life::font
