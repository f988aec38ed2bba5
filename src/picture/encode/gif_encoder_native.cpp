// Writing GIF files through giflib.
#include <gif_lib.h>

#include <algorithm>
#include <bit>
#include <new>
#include <utility>

#include "picture/encode/gif_encoder.h"

namespace life {
namespace {

// No exception may pass through giflib.
int append(GifFileType* file, const GifByteType* bytes, int count) try {
  static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
  return count;
} catch (const std::bad_alloc&) {
  return 0;
}

void close_file(GifFileType* file) { EGifCloseFile(file, nullptr); }

// The bytes go to memory, so giflib can fail only for lack of that.
void check(int outcome) {
  if (outcome != GIF_OK) throw std::bad_alloc();
}

class GiflibEncoder : public GifEncoder {
 public:
  GiflibEncoder(Size size, ByteSink sink)
      : sink_(std::move(sink)), file_(EGifOpen(&bytes_, append, nullptr), close_file) {
    if (!file_) throw std::bad_alloc();
    EGifSetGifVersion(file_.get(), true);
    check(EGifPutScreenDesc(file_.get(), static_cast<int>(size.width),
                            static_cast<int>(size.height), 8, 0, nullptr));
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), looping.size(), std::to_address(looping.begin())));
    check(EGifPutExtensionBlock(file_.get(), for_ever.size(), for_ever.data()));
    check(EGifPutExtensionTrailer(file_.get()));
  }

  void begin(const GifFrame& frame) override {
    const GraphicsControlBlock timing{.DisposalMode = DISPOSE_DO_NOT,
                                      .UserInputFlag = false,
                                      .DelayTime = frame.hundredths,
                                      .TransparentColor = NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&timing, block.data());
    check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));

    std::array<GifColorType, 256> colours{};
    std::ranges::transform(frame.colours, colours.begin(), [](Colour colour) {
      return GifColorType{static_cast<GifByteType>(colour >> 16),
                          static_cast<GifByteType>(colour >> 8), static_cast<GifByteType>(colour)};
    });
    const int bits = std::countr_zero(frame.colours.size());
    const ColorMapObject map{1 << bits, bits, false, colours.data()};
    const Box part = frame.part;
    check(EGifPutImageDesc(file_.get(), static_cast<int>(part.x), static_cast<int>(part.y),
                           static_cast<int>(part.width), static_cast<int>(part.height), false,
                           &map));
  }

  void add_row(std::span<std::uint8_t> pixels) override {
    check(EGifPutLine(file_.get(), pixels.data(), static_cast<int>(pixels.size())));
    flush();
  }

  void finish() override {
    file_.reset();
    flush();
  }

 private:
  void flush() {
    if (!bytes_.empty()) sink_(bytes_);
    bytes_.clear();
  }

  ByteSink sink_;
  std::string bytes_;  // giflib appends its output to this.
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
};

}  // namespace

std::unique_ptr<GifEncoder> make_gif_encoder(Size size, ByteSink sink) {
  return std::make_unique<GiflibEncoder>(size, std::move(sink));
}

}  // namespace life
