// Writing a PNG through libpng, row by row. It has a palette if the colours fit one, and otherwise
// RGB pixels.
#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <new>
#include <string>

#include "base/non_copyable.h"
#include "picture/encode/image.h"

namespace life {
namespace {

/// Owns libpng's state, and collects the bytes that it makes.
class PngEncoder : NonCopyable {
 public:
  PngEncoder()
      : png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr)),
        info_(png_create_info_struct(png_)) {
    png_set_write_fn(png_, &bytes_, append, [](png_structp) {});
  }
  ~PngEncoder() { png_destroy_write_struct(&png_, &info_); }

  /// Runs `calls(png, info)`, which must hold nothing with a destructor, as libpng leaves it by
  /// `longjmp` on an error. The bytes go to memory, so the only error is a lack of that.
  void run(const auto& calls, const ByteSink& sink) {
    // NOLINTNEXTLINE(cert-err52-cpp, modernize-avoid-setjmp-longjmp, *-array-to-pointer-decay)
    if (info_ == nullptr || setjmp(png_jmpbuf(png_)) != 0) throw std::bad_alloc();
    calls(png_, info_);
    if (!bytes_.empty()) sink(bytes_);
    bytes_.clear();
  }

 private:
  static void fail(png_structp png, png_const_charp /*message*/) { png_longjmp(png, 1); }

  // No exception may pass through libpng.
  static void append(png_structp png, png_bytep bytes, std::size_t count) {
    try {
      static_cast<std::string*>(png_get_io_ptr(png))->append(bytes, bytes + count);
      return;
    } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): it is reported below
    }
    png_error(png, "out of memory");
  }

  std::string bytes_;
  png_structp png_;
  png_infop info_;
};

}  // namespace

void write_png(const Drawing& drawing, const ByteSink& sink) {
  std::vector<png_color> colours;
  for (const Colour colour : drawing.palette) {
    colours.push_back({static_cast<png_byte>(colour >> 16), static_cast<png_byte>(colour >> 8),
                       static_cast<png_byte>(colour)});
  }
  const bool has_palette = colours.size() <= PNG_MAX_PALETTE_LENGTH;
  const auto width = static_cast<png_uint_32>(drawing.size.width);
  const auto height = static_cast<png_uint_32>(drawing.size.height);

  PngEncoder encoder;
  const auto write_header = [&](png_structp png, png_infop info) {
    png_set_IHDR(png, info, width, height, 8,
                 has_palette ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (has_palette) png_set_PLTE(png, info, colours.data(), static_cast<int>(colours.size()));
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_write_info(png, info);
  };
  encoder.run(write_header, sink);

  std::vector<png_byte> row(std::size_t{width} * (has_palette ? 1 : 3));
  const auto write_row = [&](std::span<const Ink> inks) {
    if (has_palette) {
      std::ranges::transform(inks, row.begin(), [](Ink ink) { return static_cast<png_byte>(ink); });
    } else {
      auto byte = row.begin();
      for (const Ink ink : inks) {
        const auto [red, green, blue] = colours[ink];
        byte = std::ranges::copy(std::array{red, green, blue}, byte).out;
      }
    }
    encoder.run([&](png_structp png, png_infop) { png_write_row(png, row.data()); }, sink);
  };
  PixelRows(drawing, {0, 0, width, height}).for_each(write_row);
  encoder.run(png_write_end, sink);
}

}  // namespace life
