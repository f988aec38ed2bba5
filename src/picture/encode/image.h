// Picture files. Each is handed to a sink, piece by piece.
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

enum class ImageFormat : std::uint8_t { png, gif, svg };

/// Throws InputError, listing the names, for an unknown one.
ImageFormat parse_image_format(std::string_view name);
/// The format that a file's extension asks for. Throws InputError.
ImageFormat image_format_for(const std::filesystem::path& path);

using ByteSink = std::function<void(std::string_view)>;

/// A still picture, not yet drawn.
struct Drawing {
  [[nodiscard]] Box page() const { return {0, 0, size.width, size.height}; }

  Size size;
  Palette palette{};
  std::function<void(Surface&)> draw{};  ///< It may be called once for each band of rows.
  std::string title{};                   ///< An SVG keeps this and the description.
  std::vector<std::string> description{};
  std::int64_t band_pixels = 1 << 22;  ///< The most pixels to hold in memory at once.
};

void write_image(const Drawing& drawing, ImageFormat format, const ByteSink& sink);

/// The pixels of a part of a drawing. They are drawn in bands, and only the latest band is kept.
class PixelRows {
 public:
  PixelRows(const Drawing& drawing, Box part) : drawing_(drawing), part_(part) {}

  void for_each(const std::function<void(std::span<const Ink>)>& visit);

 private:
  const Drawing& drawing_;
  Box part_;
  std::optional<Raster> band_;
};

Raster rasterise(const Drawing& drawing, Box part);
void write_png(const Drawing& drawing, const ByteSink& sink);
void write_svg(const Drawing& drawing, const ByteSink& sink);

}  // namespace life
