#pragma once

#include <cstdint>
#include <optional>

#include "picture/viewport.h"

namespace life {

/// Moves a viewport as a user asks. After `fit` or `fill` it keeps that view through every
/// change of size, until it is panned or zoomed.
class Camera {
 public:
  Camera() = default;
  /// For a screen whose smallest part, such as a character, is this many pixels. Pitches are then
  /// powers of two, and cells line up with those parts.
  explicit Camera(Pixel grain) : grain_(grain) {}

  /// `pixel_ratio` is the screen's pixels to each one that a user thinks in.
  void resize(int width, int height, double pixel_ratio = 1);
  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] Pixel centre() const;

  /// The picture moves by so many pixels.
  void pan(double dx, double dy);
  /// Inwards, if `steps` is positive. What is at `about` stays there.
  void zoom(int steps, Pixel about);
  /// All of a pattern, with a margin.
  void fit(const Bounds& pattern) { apply_fit({pattern, FitStyle::with_margin}); }
  /// All of a grid, in square cells.
  void fit(Box grid) { apply_fit({Bounds::of(grid), FitStyle::snug}); }
  /// The width is divided among the columns, and the height among the rows, if each gets a pixel.
  void fill(Box grid) { apply_fit({Bounds::of(grid), FitStyle::stretched}); }

  /// Moves as little as keeps a pattern near the centre, and zooms out when it no longer fits.
  void follow(const Bounds& pattern);
  /// Pans as little as brings a cell into view.
  void reveal(Cell cell);

 private:
  enum class FitStyle : std::uint8_t { with_margin, snug, stretched };
  struct FittedRegion {
    Bounds cells;
    FitStyle style = FitStyle::snug;
  };

  void apply_fit(FittedRegion fitted);
  void set_scale(std::size_t level, double pitch);
  void snap_to_grain();

  std::optional<Pixel> grain_;
  Viewport viewport_;
  double pixel_ratio_ = 1;
  std::optional<FittedRegion> fitted_;
};

}  // namespace life
