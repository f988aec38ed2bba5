// Copying and comparing rectangles of bytes, compiled for each instruction set.
#pragma once

#include <cstddef>

#include "life/geometry.h"
#include "life/simulation.h"

namespace life::tiled {

/// The top-left byte of a rectangle in memory, and the bytes from one of its rows to the next.
template <class Byte>
struct Rows {
  /// Returns the rectangle that starts at this offset within this one.
  [[nodiscard]] Rows from(Offset offset) const {
    return {first + (offset.dy * static_cast<std::ptrdiff_t>(stride)) + offset.dx, stride};
  }
  operator Rows<const Byte>() const { return {first, stride}; }

  Byte* first;
  std::size_t stride;
};

/// The functions for one instruction set.
struct Rectangles {
  /// Copies a rectangle.
  void (*copy)(Rows<const State> from, Rows<State> to, Size size);
  /// Copies a rectangle, and returns the box around the bytes that this changed, which may be
  /// empty.
  Box (*update)(Rows<const State> from, Rows<State> to, Size size);
};

/// Returns the functions for one of `supported_simd()`.
Rectangles rectangles_for(Simd simd);

}  // namespace life::tiled
