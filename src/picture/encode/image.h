// Writing a drawing as a picture file. The file's bytes are passed to a sink, piece by piece.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "picture/encode/surface.h"
#include "picture/palette.h"

namespace life {

/// The formats of picture file that can be written.
enum class ImageFormat : std::uint8_t { png, gif, svg };

/// Returns the format with this name. Throws InputError, listing the names, for an unknown one.
ImageFormat parse_image_format(std::string_view name);
/// Returns the format that a file's extension stands for. Throws InputError if there is none.
ImageFormat image_format_for(const std::filesystem::path& path);

/// A function that receives the next bytes of a file.
using ByteSink = std::function<void(std::string_view)>;

/// A still picture that has not been drawn yet. It is held as a function, so that a large one can
/// be drawn one band of rows at a time.
struct Drawing {
  /// Returns the box of all the picture's pixels.
  [[nodiscard]] Box page() const { return {0, 0, size.width, size.height}; }

  Size size;
  Palette palette{};
  /// Draws the picture. It may be called once for each band of rows.
  std::function<void(Surface&)> draw{};
  std::string title{};  ///< Only an SVG file keeps the title and the description.
  std::vector<std::string> description{};
  std::int64_t band_pixels = 1 << 22;  ///< The most pixels to hold in memory at once.
};

/// Writes the drawing as a file of this format.
void write_image(const Drawing& drawing, ImageFormat format, const ByteSink& sink);

/// The pixels of a part of a drawing. They are drawn in bands, and only the latest band is kept.
class PixelRows {
 public:
  PixelRows(const Drawing& drawing, Box part) : drawing_(drawing), part_(part) {}

  /// Calls `visit` for each row of pixels, from the top.
  void for_each(const std::function<void(std::span<const Ink>)>& visit);

 private:
  const Drawing& drawing_;
  Box part_;
  std::optional<Raster> band_;
};

/// Returns the pixels of one part of the drawing.
Raster rasterise(const Drawing& drawing, Box part);
/// Writes the drawing as a PNG file.
void write_png(const Drawing& drawing, const ByteSink& sink);
/// Writes the drawing as an SVG file.
void write_svg(const Drawing& drawing, const ByteSink& sink);

}  // namespace life
