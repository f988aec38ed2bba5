// Each frame holds only the rectangle that changed, and only the colours that it uses: with two,
// the codes start at three bits rather than nine.
#include "picture/gif.h"

#include <gif_lib.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <new>
#include <utility>

namespace life {
namespace {

// No exception may pass through giflib.
int append(GifFileType* file, const GifByteType* bytes, int count) try {
  static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
  return count;
} catch (const std::bad_alloc&) {
  return 0;
}

void check(int outcome) {
  if (outcome != GIF_OK) throw std::bad_alloc();  // as the bytes go to memory
}

/// At least a pixel, as a frame cannot be empty.
Box changed_part(const Raster& before, const Raster& after) {
  std::int64_t left = after.width;
  std::int64_t right = 0;
  std::int64_t top = after.height;
  std::int64_t bottom = 0;
  for (std::int64_t y = 0; y < after.height; ++y) {
    const std::span<const Ink> old = before.row(y);
    const std::span<const Ink> now = after.row(y);
    if (std::ranges::equal(old, now)) continue;
    left = std::min(left, std::ranges::mismatch(old, now).in1 - old.begin());
    right =
        std::max(right, old.rend() - std::mismatch(old.rbegin(), old.rend(), now.rbegin()).first);
    top = std::min(top, y);
    bottom = y + 1;
  }
  return bottom == 0 ? Box{0, 0, 1, 1} : Box{left, top, right - left, bottom - top};
}

}  // namespace

void GifWriter::Close::operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }

GifWriter::GifWriter(Size size, const Palette& palette, double frames_a_second, ByteSink sink)
    : palette_(palette),
      frames_a_second_(frames_a_second),
      sink_(std::move(sink)),
      file_(EGifOpen(bytes_.get(), append, nullptr)) {
  if (!file_) throw std::bad_alloc();
  EGifSetGifVersion(file_.get(), true);
  check(EGifPutScreenDesc(file_.get(), static_cast<int>(size.width), static_cast<int>(size.height),
                          8, 0, nullptr));
  constexpr std::string_view looping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
  check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(file_.get(), looping.size(), std::to_address(looping.begin())));
  check(EGifPutExtensionBlock(file_.get(), for_ever.size(), for_ever.data()));
  check(EGifPutExtensionTrailer(file_.get()));
}

void GifWriter::add(Raster frame) {
  // Delays are whole hundredths of a second, so their errors are carried over.
  const auto end_of = [&](std::int64_t frames) {
    return std::llround(100 * static_cast<double>(frames) / frames_a_second_);
  };
  const GraphicsControlBlock timing{
      .DisposalMode = DISPOSE_DO_NOT,
      .UserInputFlag = false,
      .DelayTime = static_cast<int>(end_of(frames_ + 1) - end_of(frames_)),
      .TransparentColor = NO_TRANSPARENT_COLOR};
  std::array<GifByteType, 4> block{};
  EGifGCBToExtension(&timing, block.data());
  check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));

  put_pixels(frame,
             previous_ ? changed_part(*previous_, frame) : Box{0, 0, frame.width, frame.height});
  sink_(*bytes_);
  bytes_->clear();
  previous_ = std::move(frame);
  ++frames_;
}

void GifWriter::put_pixels(const Raster& frame, Box part) {
  const auto row_of = [&](std::int64_t y) {
    return frame.row(y).subspan(static_cast<std::size_t>(part.x),
                                static_cast<std::size_t>(part.width));
  };
  std::array<bool, 256> is_used{};
  for (std::int64_t y = part.y; y < part.bottom(); ++y) {
    for (const Ink ink : row_of(y)) is_used[ink] = true;
  }
  std::array<GifPixelType, 256> index_of{};
  std::array<GifColorType, 256> colours{};
  unsigned count = 0;
  for (std::size_t ink = 0; ink < is_used.size(); ++ink) {
    if (!is_used[ink]) continue;
    const auto channel = [&](int shift) {
      return static_cast<GifByteType>(palette_[ink] >> shift);
    };
    index_of[ink] = static_cast<GifPixelType>(count);
    colours[count++] = {channel(16), channel(8), channel(0)};
  }
  const int bits = std::countr_zero(std::bit_ceil(std::max(count, 2U)));
  const ColorMapObject map{1 << bits, bits, false, colours.data()};

  check(EGifPutImageDesc(file_.get(), static_cast<int>(part.x), static_cast<int>(part.y),
                         static_cast<int>(part.width), static_cast<int>(part.height), false, &map));
  std::vector<GifPixelType> line(static_cast<std::size_t>(part.width));
  for (std::int64_t y = part.y; y < part.bottom(); ++y) {
    std::ranges::transform(row_of(y), line.begin(), [&](Ink ink) { return index_of[ink]; });
    check(EGifPutLine(file_.get(), line.data(), static_cast<int>(part.width)));
  }
}

void GifWriter::finish() {
  file_.reset();
  sink_(*bytes_);
}

}  // namespace life
