// The interface through which boards and charts are drawn, so that one layout serves both pixels
// and SVG.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/non_copyable.h"
#include "base/text.h"
#include "life/geometry.h"
#include "picture/encode/font.h"
#include "picture/hexagons.h"

namespace life {

/// The part of a board that is shown, measured in blocks, like an SVG viewBox. It may cut through
/// blocks.
struct ViewBox {
  Point corner;
  Point size;
};

/// Which part of a line of text is at the position given.
enum class Align : std::uint8_t { left, centre, right };

/// How a line of text is drawn.
struct TextStyle {
  int scale = 1;  ///< The magnification of the built-in font.
  Align align = Align::left;
  bool is_upward = false;  ///< Whether the text is rotated to read from bottom to top.
  Ink ink = ink::label;

  /// Returns the height of a line, in pixels.
  [[nodiscard]] int height() const { return font::height * scale; }
  /// Returns the width of a line of text, in pixels.
  [[nodiscard]] int width_of(std::string_view text) const {
    return static_cast<int>(character_count(text)) * font::width * scale;
  }
};

/// Something to draw on. It starts filled with `ink::dead`. Positions are in pixels, and whatever
/// falls outside the surface is clipped.
class Surface : public Interface {
 public:
  /// Returns the box outside which nothing that is drawn is kept.
  [[nodiscard]] virtual Box visible() const = 0;
  /// Fills a rectangle with one ink.
  virtual void fill(Box box, Ink ink) = 0;
  /// Draws a rectangle of a board's blocks, whose top-left block is `corner`. The blocks are scaled
  /// and placed so that the view box would cover `place`.
  virtual void paste(const Raster& blocks, Cell corner, const ViewBox& view_box, Box place) = 0;
  /// Draws hexagonal cells within `place`. The view's corner is at that of `place`.
  virtual void paste_slanted(const Raster& cells, const SlantedView& view, Box place) = 0;
  /// Draws a line, two pixels wide, through the points.
  virtual void stroke(std::span<const Point> points, Ink ink) = 0;
  /// Draws one line of text. `at` is half way up the letters.
  virtual void write(std::string_view text, Cell at, const TextStyle& text_style) = 0;
};

}  // namespace life
