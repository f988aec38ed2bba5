#include "picture/image.h"

#include "core/names.h"
#include "picture/gif.h"
#include "picture/raster_surface.h"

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

Raster rasterise(const Drawing& drawing) {
  RasterSurface surface(drawing.size);
  drawing.draw(surface);
  return std::move(surface).finish();
}

void write_image(const Drawing& drawing, ImageFormat format, const ByteSink& sink) {
  switch (format) {
    case ImageFormat::svg: write_svg(drawing, sink); break;
    case ImageFormat::png: write_png(rasterise(drawing), drawing.palette, sink); break;
    case ImageFormat::gif: {
      GifWriter gif(drawing.size, drawing.palette, 1, sink);
      gif.add(rasterise(drawing));
      gif.finish();
    }
  }
}

}  // namespace life
