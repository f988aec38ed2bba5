// Decoding through libpng and giflib.
#include <gif_lib.h>
#include <png.h>

#include <array>
#include <bit>
#include <memory>
#include <utility>
#include <vector>

#include "io/image_decoder.h"

namespace life {
namespace {

int read_for_giflib(GifFileType* file, GifByteType* into, int wanted) {
  std::string_view& rest = *static_cast<std::string_view*>(file->UserData);
  const std::size_t count = rest.copy(std::bit_cast<char*>(into), static_cast<std::size_t>(wanted));
  rest.remove_prefix(count);
  return static_cast<int>(count);
}

/// Reads up to the first frame's pixels. Returns its transparent colour, or none after a fault.
std::optional<int> skip_to_first_frame(GifFileType& file) {
  GraphicsControlBlock control{0, false, 0, NO_TRANSPARENT_COLOR};
  GifRecordType record = UNDEFINED_RECORD_TYPE;
  while (DGifGetRecordType(&file, &record) == GIF_OK && record == EXTENSION_RECORD_TYPE) {
    int code = 0;
    GifByteType* block = nullptr;
    if (DGifGetExtension(&file, &code, &block) != GIF_OK) return std::nullopt;
    if (block != nullptr && code == GRAPHICS_EXT_FUNC_CODE)
      DGifExtensionToGCB(block[0], block + 1, &control);
    while (block != nullptr) {
      if (DGifGetExtensionNext(&file, &block) != GIF_OK) return std::nullopt;
    }
  }
  if (record != IMAGE_DESC_RECORD_TYPE || DGifGetImageDesc(&file) != GIF_OK) return std::nullopt;
  return control.TransparentColor;
}

/// Returns the numbers of a frame's rows, in the order in which the file has them.
std::vector<int> row_order(const GifImageDesc& frame) {
  using Passes = std::vector<std::pair<int, int>>;
  std::vector<int> rows;
  for (const auto& [first, step] :
       frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
    for (int row = first; row < frame.Height; row += step) rows.push_back(row);
  }
  return rows;
}

}  // namespace

std::optional<std::string> decode_png(std::string_view bytes, ImageSize size) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, void (*)(png_image*)> free_image(&image, png_image_free);
  if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0 ||
      image.width != size.width || image.height != size.height)
    return std::nullopt;
  image.format = PNG_FORMAT_RGBA;
  std::string pixels(4 * size.width * size.height, '\0');
  if (png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) == 0) return std::nullopt;
  return pixels;
}

std::optional<std::string> decode_gif(std::string_view bytes, ImageSize size) {
  const auto close = [](GifFileType* open) { DGifCloseFile(open, nullptr); };
  const std::unique_ptr<GifFileType, decltype(close)> file(
      DGifOpen(&bytes, read_for_giflib, nullptr));
  const std::optional<int> transparent = file ? skip_to_first_frame(*file) : std::nullopt;
  if (!transparent) return std::nullopt;
  const GifImageDesc& frame = file->Image;
  const ColorMapObject* const colours =
      frame.ColorMap != nullptr ? frame.ColorMap : file->SColorMap;
  if (colours == nullptr || frame.Width <= 0 ||
      std::cmp_greater(frame.Left + frame.Width, size.width) ||
      std::cmp_greater(frame.Top + frame.Height, size.height))
    return std::nullopt;

  std::string pixels(4 * size.width * size.height, '\0');
  std::vector<GifPixelType> line(static_cast<std::size_t>(frame.Width));
  for (const int row : row_order(frame)) {
    if (DGifGetLine(file.get(), line.data(), frame.Width) != GIF_OK) return std::nullopt;
    auto place = 4 * ((static_cast<std::size_t>(frame.Top + row) * size.width) +
                      static_cast<std::size_t>(frame.Left));
    for (const GifPixelType index : line) {
      if (index >= colours->ColorCount) return std::nullopt;
      const auto [red, green, blue] = colours->Colors[index];
      const GifByteType alpha = index == *transparent ? 0 : 255;
      for (const GifByteType channel : {red, green, blue, alpha})
        pixels[place++] = static_cast<char>(channel);
    }
  }
  return pixels;
}

}  // namespace life
