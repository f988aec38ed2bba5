// Writing GIF files through JavaScript, which takes a whole frame at a time.
#include <utility>

#include "base/javascript.h"
#include "picture/encode/gif_encoder.h"

namespace life {
namespace {

using namespace javascript;

class JavascriptEncoder : public GifEncoder {
 public:
  JavascriptEncoder(Size size, ByteSink sink)
      : sink_(std::move(sink)),
        file_(codecs().call<Value>("gifFile", static_cast<int>(size.width),
                                   static_cast<int>(size.height))) {}

  void begin(const GifFrame& frame) override { frame_ = frame; }

  void add_row(std::span<std::uint8_t> pixels) override {
    pixels_.insert(pixels_.end(), pixels.begin(), pixels.end());
    const Box part = frame_.part;
    if (std::ssize(pixels_) < part.width * part.height) return;
    sink_(bytes_of(file_.call<Value>("add", static_cast<int>(part.x), static_cast<int>(part.y),
                                     static_cast<int>(part.width), view_of<std::uint8_t>(pixels_),
                                     view_of<Colour>(frame_.colours), frame_.hundredths)));
    pixels_.clear();
  }

  void finish() override { sink_(bytes_of(file_.call<Value>("finish"))); }

 private:
  ByteSink sink_;
  Value file_;
  GifFrame frame_;
  std::vector<std::uint8_t> pixels_;
};

}  // namespace

std::unique_ptr<GifEncoder> make_gif_encoder(Size size, ByteSink sink) {
  return std::make_unique<JavascriptEncoder>(size, std::move(sink));
}

}  // namespace life
