// A tile's rows are short, so a call of memcpy for each would cost more than the copying. These
// functions move *chunks* of a fixed size instead, the last of which overlaps the one before.
#include "engine/tiled/rectangles.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "engine/kernel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/tiled/rectangles.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using tiled::Rows;

/// Calls `use` with the tag of the largest vector that is no wider than `width` bytes.
template <std::size_t bytes = hn::MaxLanes(hn::ScalableTag<State>())>
HWY_INLINE auto with_chunk(std::size_t width, const auto& use) {
  if constexpr (bytes > 1) {
    if (width < bytes) return with_chunk<bytes / 2>(width, use);
  }
  return use(hn::CappedTag<State, bytes>());
}

/// Visits the start of each chunk of a row.
HWY_INLINE void for_each_chunk(std::size_t width, std::size_t chunk, const auto& visit) {
  for (std::size_t x = 0; x + chunk < width; x += chunk) visit(x);
  visit(width - chunk);
}

void copy(Rows<const State> from, Rows<State> to, Size size) {
  const auto width = static_cast<std::size_t>(size.width);
  with_chunk(width, [=](auto chunk) HWY_ATTR {
    for (std::int64_t y = 0; y < size.height; ++y) {
      const State* const source = from.from({0, y}).first;
      State* const target = to.from({0, y}).first;
      for_each_chunk(width, hn::Lanes(chunk), [=](std::size_t x) HWY_ATTR {
        hn::StoreU(hn::LoadU(chunk, source + x), chunk, target + x);
      });
    }
  });
}

/// Finds where two rectangles of the same size differ, a chunk of columns at a time.
template <class Chunk>
struct Comparison {
  /// Returns the box around all the differences.
  [[nodiscard]] HWY_INLINE Box box() const {
    std::int64_t top = 0;
    std::int64_t bottom = height;
    while (top < bottom && is_same(top)) ++top;
    while (top < bottom && is_same(bottom - 1)) --bottom;
    if (top == bottom) return {};
    const std::int64_t left = outermost(true, top, bottom);
    return {left, top, outermost(false, top, bottom) + 1 - left, bottom - top};
  }

  /// Returns a byte for each column of a chunk, which is 0 unless these rows differ there.
  [[nodiscard]] HWY_INLINE hn::Vec<Chunk> differences(std::size_t x, std::int64_t top,
                                                      std::int64_t bottom) const {
    auto any = hn::Zero(chunk);
    for (std::int64_t y = top; y < bottom; ++y)
      any |=
          hn::LoadU(chunk, a.from({0, y}).first + x) ^ hn::LoadU(chunk, b.from({0, y}).first + x);
    return any;
  }

  [[nodiscard]] HWY_INLINE bool is_same(std::int64_t y) const {
    auto any = hn::Zero(chunk);
    for_each_chunk(width, hn::Lanes(chunk),
                   [&](std::size_t x) HWY_ATTR { any |= differences(x, y, y + 1); });
    return hn::AllTrue(chunk, any == hn::Zero(chunk));
  }

  /// Returns the column nearest to one side in which these rows differ. There must be one.
  [[nodiscard]] HWY_INLINE std::int64_t outermost(bool is_left, std::int64_t top,
                                                  std::int64_t bottom) const {
    const std::size_t last = width - hn::Lanes(chunk);
    for (std::size_t inset = 0;; inset = std::min(inset + hn::Lanes(chunk), last)) {
      const std::size_t x = is_left ? inset : last - inset;
      std::array<State, hn::MaxLanes(chunk)> columns{};
      hn::StoreU(differences(x, top, bottom), chunk, columns.data());
      for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::size_t column = is_left ? i : columns.size() - 1 - i;
        if (columns[column] != 0) return static_cast<std::int64_t>(x + column);
      }
    }
  }

  static constexpr Chunk chunk{};
  Rows<const State> a{};
  Rows<State> b{};
  std::size_t width = 0;
  std::int64_t height = 0;
};

Box update(Rows<const State> from, Rows<State> to, Size size) {
  const auto width = static_cast<std::size_t>(size.width);
  const Box changed = with_chunk(width, [=](auto chunk) HWY_ATTR {
    return Comparison<decltype(chunk)>{from, to, width, size.height}.box();
  });
  const Offset corner = changed.corner() - Cell{};
  if (!changed.empty()) copy(from.from(corner), to.from(corner), changed.size());
  return changed;
}

}  // namespace

extern const tiled::Rectangles rectangles;
const tiled::Rectangles rectangles{copy, update};

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

tiled::Rectangles tiled::rectangles_for(Simd simd) { return *LIFE_FOR_SIMD(simd, rectangles); }

}  // namespace life
#endif
