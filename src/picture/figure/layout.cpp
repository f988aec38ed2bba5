#include "picture/figure/layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace life {
namespace {

constexpr std::int64_t max_animation_pixels = 10'000'000'000;
constexpr std::int64_t max_svg_cells = 2048L * 2048;

constexpr auto round_sides = std::to_array<std::int64_t>(
    {16000, 8000, 6000, 4000, 3000, 2000, 1500, 1000, 700, 500, 400, 300, 200, 100});
constexpr auto round_cell_sizes =
    std::to_array<std::int64_t>({500, 200, 100, 50, 32, 20, 16, 10, 8, 6, 5, 4, 3, 2, 1});

SheetStyle with_longer_side(SheetStyle style, std::int64_t side) {
  style.cell_size.reset();
  style.size = Size{side, 0};
  return style;
}

SheetStyle with_cell_size(SheetStyle style, std::int64_t pixels) {
  style.cell_size = static_cast<int>(pixels);
  style.size.reset();
  return style;
}

/// Everything besides the style that decides whether a picture fits.
struct LayoutInput {
  ImageFormat format;
  const World& world;
  Bounds view;
  std::int64_t frames;
  Count last_generation;

  /// Returns the sheet in exactly this style. Throws PictureSizeError.
  [[nodiscard]] ContactSheet exact_sheet(const SheetStyle& style) const {
    const bool is_animated = format == ImageFormat::gif;
    ContactSheet sheet(style, view, world, is_animated ? 1 : frames, last_generation);
    const auto [width, height] = sheet.size();
    if (is_animated && width * height * frames > max_animation_pixels) {
      throw PictureSizeError(
          fmt::format("an animation of {} of {} x {} pixels is too large to be useful",
                      counted(frames, "frame"), with_commas(width), with_commas(height)));
    }
    if (format == ImageFormat::svg && sheet.blocks() > max_svg_cells) {
      throw PictureSizeError(
          fmt::format("an SVG of {} is too large to be useful", counted(sheet.blocks(), "cell")));
    }
    return sheet;
  }

  /// Returns the sheet, shrunk if necessary unless the style sets a size. Throws PictureSizeError.
  [[nodiscard]] ContactSheet sheet(const SheetStyle& style) const {
    try {
      return exact_sheet(style);
    } catch (const PictureSizeError&) {
      if (style.size || style.cell_size) throw;
      constexpr std::int64_t longest_usual_side = 2000;
      for (const std::int64_t side : round_sides) {
        const SheetStyle smaller = with_longer_side(style, side);
        if (side <= longest_usual_side && fits(smaller)) return exact_sheet(smaller);
      }
      throw;
    }
  }

  [[nodiscard]] bool fits(const SheetStyle& style) const {
    try {
      static_cast<void>(sheet(style));
      return true;
    } catch (const PictureSizeError&) {
      return false;
    }
  }
};

/// Returns the style with the size or the cell size that fits and is nearest to the one asked for.
std::optional<SheetStyle> resized(const LayoutInput& input, const SheetStyle& style) {
  const auto nearest = [&](auto values, std::int64_t asked, auto with_value) {
    std::ranges::sort(values, {},
                      [&](std::int64_t n) { return std::pair(std::abs(n - asked), n); });
    const auto found = std::ranges::find_if(
        values, [&](std::int64_t value) { return input.fits(with_value(style, value)); });
    return found == values.end() ? std::nullopt : std::optional(with_value(style, *found));
  };
  if (style.size)
    return nearest(round_sides, std::max(style.size->width, style.size->height), with_longer_side);
  return nearest(round_cell_sizes, style.cell_size.value_or(1), with_cell_size);
}

/// Returns a part of the view that fits, around the middle of the first frame's cells.
std::optional<Box> smaller_region(LayoutInput input, const SheetStyle& style, const Bounds& cells) {
  const Bounds whole = input.view;
  const auto start_of = [](const Count& middle, const Count& side, const Count& first,
                           const Count& length) {
    return std::clamp(middle - (side / 2), first, first + length - side);
  };
  for (const int side : {2000, 1000, 500, 200, 100, 50, 20, 10}) {
    const Count width = std::min<Count>(whole.width, side);
    const Count height = std::min<Count>(whole.height, side);
    input.view = {start_of(cells.x + (cells.width / 2), width, whole.x, whole.width),
                  start_of(cells.y + (cells.height / 2), height, whole.y, whole.height), width,
                  height};
    if (input.fits(style)) return input.view.to_box();
  }
  return std::nullopt;
}

std::vector<Remedy> remedies_for(const LayoutInput& input, const SheetStyle& style,
                                 const Bounds& cells, bool frames_are_fixed) {
  std::vector<Remedy> remedies;
  if (const std::optional<SheetStyle> other = resized(input, style)) remedies.push_back({*other});
  SheetStyle unsized = style;
  unsized.size.reset();
  unsized.cell_size.reset();
  if (input.fits(unsized)) remedies.push_back({unsized});

  LayoutInput cropped = input;
  if (!frames_are_fixed) cropped.frames = longest_loop;
  if (const std::optional<Box> region = smaller_region(cropped, style, cells))
    remedies.push_back({.style = style, .region = region});
  if (!remedies.empty()) return remedies;

  const SheetStyle simplest{.colours = style.colours, .base = style.base};
  if (input.fits(simplest)) return {{simplest}};
  return {{.style = simplest, .frames = usual_frames}};
}

}  // namespace

ContactSheet lay_out(const FrameSequence& sequence, ImageFormat format, const SheetStyle& style,
                     bool frames_are_fixed) {
  const World& first = sequence.first();
  const LayoutInput input{format, first, sequence.view(), sequence.frames(),
                          sequence.last_generation()};
  try {
    return input.sheet(style);
  } catch (const PictureSizeError& error) {
    const Bounds cells = first.pattern.bounds().value_or(sequence.view());
    throw PictureSizeError(error.what(), remedies_for(input, style, cells, frames_are_fixed));
  }
}

}  // namespace life
