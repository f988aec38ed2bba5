#include <png.h>

#include <string>

#include "life/error.h"
#include "picture/image.h"

namespace life {

void write_png(const Raster& raster, const Palette& palette, const ByteSink& sink) {
  std::vector<png_byte> channels;
  for (const Colour colour : palette) {
    for (const int shift : {16, 8, 0}) channels.push_back(static_cast<png_byte>(colour >> shift));
  }
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(raster.width);
  image.height = static_cast<png_uint_32>(raster.height);
  image.format = PNG_FORMAT_RGB_COLORMAP;
  image.colormap_entries = std::tuple_size_v<Palette>;

  // If the guess is too small, libpng says how much room it needs.
  std::string bytes((raster.inks.size() / 4) + 4096, '\0');
  png_alloc_size_t size = bytes.size();
  while (png_image_write_to_memory(&image, bytes.data(), &size, 0, raster.inks.data(), 0,
                                   channels.data()) == 0) {
    if (size <= bytes.size())
      throw ResourceError(std::string("cannot make the PNG: ") + std::data(image.message));
    bytes.resize(size);
  }
  sink(std::string_view(bytes).substr(0, size));
}

}  // namespace life
