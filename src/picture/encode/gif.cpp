// Each frame holds only the rectangle that changed, and only the colours that it uses. With two
// colours, the LZW codes start at three bits rather than nine.
#include "picture/encode/gif.h"

#include <gif_lib.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <new>
#include <utility>

#include "life/error.h"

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

/// The colours of one frame, and the index of each ink among them.
class ColourTable {
 public:
  ColourTable(const Palette& palette, std::span<const std::uint8_t> is_used)
      : index_of_(palette.size()) {
    // These inks come last. If the table is full by then, they share the nearest colour.
    const auto is_decoration = [](std::size_t ink) {
      return ink == ink::label || ink == ink::line || ink == ink::outside;
    };
    for (const bool decorations : {false, true}) {
      for (std::size_t ink = 0; ink < palette.size(); ++ink) {
        if (is_used[ink] != 0 && is_decoration(ink) == decorations)
          index_of_[ink] = add(palette[ink], decorations);
      }
    }
  }

  [[nodiscard]] std::span<const GifPixelType> indices() const { return index_of_; }
  [[nodiscard]] const std::vector<Colour>& colours() const { return colours_; }

 private:
  GifPixelType add(Colour colour, bool may_share) {
    constexpr std::size_t max_colours = 256;
    if (colours_.size() < max_colours) {
      colours_.push_back(colour);
      return static_cast<GifPixelType>(colours_.size() - 1);
    }
    if (!may_share) {
      throw InputError(
          "a frame of a GIF has 256 colours, too few for all these states and for births and "
          "deaths too; leave births and deaths uncoloured");
    }
    const auto distance = [&](Colour other) { return squared_distance(colour, other); };
    return static_cast<GifPixelType>(std::ranges::min_element(colours_, {}, distance) -
                                     colours_.begin());
  }

  std::vector<GifPixelType> index_of_;
  std::vector<Colour> colours_;
};

}  // namespace

GifWriter::GifWriter(Size size, double frames_a_second, ByteSink sink)
    : frames_a_second_(frames_a_second),
      sink_(std::move(sink)),
      file_(EGifOpen(&bytes_, append, nullptr), close_file) {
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

void GifWriter::add(const Drawing& drawing, Box part) {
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

  put_pixels(drawing, part.empty() ? Box{0, 0, 1, 1} : part);  // A frame cannot be empty.
  ++frames_;
}

void GifWriter::put_pixels(const Drawing& drawing, Box part) {
  PixelRows rows(drawing, part);
  std::vector<std::uint8_t> is_used(drawing.palette.size());
  rows.for_each([marks = is_used.data()](std::span<const Ink> inks) {
    for (const Ink ink : inks) marks[ink] = 1;
  });
  const ColourTable table(drawing.palette, is_used);
  std::array<GifColorType, 256> colours{};
  std::ranges::transform(table.colours(), colours.begin(), [](Colour colour) {
    return GifColorType{static_cast<GifByteType>(colour >> 16),
                        static_cast<GifByteType>(colour >> 8), static_cast<GifByteType>(colour)};
  });
  const int bits =
      std::countr_zero(std::bit_ceil(std::max<std::size_t>(table.colours().size(), 2)));
  const ColorMapObject map{1 << bits, bits, false, colours.data()};

  check(EGifPutImageDesc(file_.get(), static_cast<int>(part.x), static_cast<int>(part.y),
                         static_cast<int>(part.width), static_cast<int>(part.height), false, &map));
  std::vector<GifPixelType> line(static_cast<std::size_t>(part.width));
  rows.for_each([&](std::span<const Ink> inks) {
    std::ranges::transform(inks, line.begin(),
                           [indices = table.indices().data()](Ink ink) { return indices[ink]; });
    check(EGifPutLine(file_.get(), line.data(), static_cast<int>(part.width)));
    flush();
  });
}

void GifWriter::flush() {
  if (!bytes_.empty()) sink_(bytes_);
  bytes_.clear();
}

void GifWriter::finish() {
  file_.reset();
  flush();
}

}  // namespace life
