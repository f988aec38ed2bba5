// Something to draw on. Boards and charts are laid out once, for pixels and SVG alike.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/text.h"
#include "life/geometry.h"
#include "picture/encode/font.h"
#include "picture/ink.h"

namespace life {

struct Point {
  double x = 0;
  double y = 0;
};

/// A part of a board, in blocks. It may cut through blocks.
struct ViewBox {
  Point corner;
  Point size;
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  int scale = 1;  ///< of the built-in font
  Align align = Align::left;
  bool is_upward = false;  ///< turned to read from the bottom
  Ink ink = ink::label;

  [[nodiscard]] int height() const { return font::height * scale; }
  [[nodiscard]] int width_of(std::string_view text) const {
    return static_cast<int>(character_count(text)) * font::width * scale;
  }
};

/// It starts filled with `ink::dead`. Boxes are in pixels, and what falls outside is left out.
class Surface {
 public:
  Surface() = default;
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;
  Surface(Surface&&) = delete;
  Surface& operator=(Surface&&) = delete;
  virtual ~Surface() = default;

  /// Nothing that is drawn outside this box is kept.
  [[nodiscard]] virtual Box visible() const = 0;
  virtual void fill(Box box, Ink ink) = 0;
  /// Draws a rectangle of a board's blocks, whose first is `corner`. They go where they would if
  /// the view_box were enlarged to cover `place`.
  virtual void paste(const Raster& blocks, Cell corner, const ViewBox& view_box, Box place) = 0;
  /// A line two pixels wide.
  virtual void stroke(std::span<const Point> points, Ink ink) = 0;
  /// `at` is half way up the letters.
  virtual void write(std::string_view text, Cell at, const TextStyle& text_style) = 0;
};

}  // namespace life
