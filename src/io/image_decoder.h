// Decoding PNG and GIF files, which each platform gets from different libraries.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace life {

/// The width and height of an image, in pixels.
struct ImageSize {
  std::size_t width = 0;
  std::size_t height = 0;
};

/// Returns the pixels of a PNG file, whose header must state this size. They come row by row, as
/// red, green, blue and alpha bytes. Returns none if the file is cut off or damaged.
std::optional<std::string> decode_png(std::string_view bytes, ImageSize size);
/// Returns the first frame of a GIF file, in the same way.
std::optional<std::string> decode_gif(std::string_view bytes, ImageSize size);

}  // namespace life
