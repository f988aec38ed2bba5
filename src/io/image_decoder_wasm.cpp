// Decoding through libraries in JavaScript.
#include "base/javascript.h"
#include "io/image_decoder.h"

namespace life {
namespace {

std::optional<std::string> decode_with(const char* function, std::string_view bytes,
                                       ImageSize size) {
  using namespace javascript;
  const auto pixels = codecs().call<Value>(function, view_of(bytes));
  if (pixels.isNull() || pixels["length"].as<std::size_t>() != 4 * size.width * size.height)
    return std::nullopt;
  return bytes_of(pixels);
}

}  // namespace

std::optional<std::string> decode_png(std::string_view bytes, ImageSize size) {
  return decode_with("decodePng", bytes, size);
}

std::optional<std::string> decode_gif(std::string_view bytes, ImageSize size) {
  return decode_with("decodeGif", bytes, size);
}

}  // namespace life
