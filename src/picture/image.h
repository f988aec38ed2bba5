// Picture files. Each is handed to a sink, piece by piece.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "picture/surface.h"

namespace life {

enum class ImageFormat : std::uint8_t { png, gif, svg };

/// Throws InputError, listing the names, for an unknown one.
ImageFormat parse_image_format(std::string_view name);
/// The format that a file's extension asks for. Throws InputError.
ImageFormat image_format_for(const std::filesystem::path& path);

using ByteSink = std::function<void(std::string_view)>;

/// A still picture, not yet drawn.
struct Drawing {
  Size size;
  Palette palette{};
  std::function<void(Surface&)> draw;
  std::string title{};  ///< this and the description are kept by SVG
  std::vector<std::string> description{};
};

void write_image(const Drawing& drawing, ImageFormat format, const ByteSink& sink);

Raster rasterise(const Drawing& drawing);
void write_png(const Raster& raster, const Palette& palette, const ByteSink& sink);
void write_svg(const Drawing& drawing, const ByteSink& sink);

}  // namespace life
