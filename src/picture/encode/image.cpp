#include "picture/encode/image.h"

#include <algorithm>

#include "base/names.h"
#include "picture/encode/gif.h"

namespace life {
namespace {

constexpr auto image_formats = std::to_array<Named<ImageFormat>>(
    {{ImageFormat::png, "png"}, {ImageFormat::gif, "gif"}, {ImageFormat::svg, "svg"}});

}  // namespace

ImageFormat parse_image_format(std::string_view name) {
  return value_in(image_formats, name, "a picture format");
}

ImageFormat image_format_for(const std::filesystem::path& path) {
  for (const auto& [format, name, alias] : image_formats) {
    if (name_key(path.extension().string()) == name) return format;
  }
  throw InputError(
      fmt::format("cannot tell a picture format from the name {}; end it with .png, .gif or .svg",
                  in_quotes(path.string())));
}

void PixelRows::for_each(const std::function<void(std::span<const Ink>)>& visit) {
  constexpr std::int64_t fewest_rows = 16;
  const std::int64_t rows = std::max(drawing_.band_pixels / part_.width, fewest_rows);
  for (std::int64_t top = part_.y; top < part_.bottom(); top += rows) {
    if (rows < part_.height) band_.reset();
    if (!band_) band_ = rasterise(drawing_, intersection(part_, {part_.x, top, part_.width, rows}));
    for (int y = 0; y < band_->height; ++y) visit(band_->row(y));
  }
}

void write_image(const Drawing& drawing, ImageFormat format, const ByteSink& sink) {
  switch (format) {
    case ImageFormat::svg: write_svg(drawing, sink); break;
    case ImageFormat::png: write_png(drawing, sink); break;
    case ImageFormat::gif: {
      GifWriter gif(drawing.size, 1, sink);
      gif.add(drawing, drawing.page());
      gif.finish();
    }
  }
}

}  // namespace life
