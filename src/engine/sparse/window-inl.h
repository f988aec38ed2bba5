// Gathers a window from the tiles that it covers, and stores its centre back in a tile.
#if defined(LIFE_SPARSE_WINDOW_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_SPARSE_WINDOW_INL_H
#undef LIFE_SPARSE_WINDOW_INL_H
#else
#define LIFE_SPARSE_WINDOW_INL_H
#endif

#include <hwy/highway.h>

#include "engine/kernel/square-inl.h"
#include "engine/sparse/batch.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

using sparse::Batch;
using sparse::Block;
using sparse::Job;
using sparse::Overlaps;
using sparse::Phase;
using sparse::Square;
using sparse::Task;
using Window = VectorSquare<sparse::window_side>;

// Masks begin and end at every fourth row, so four vectors in a row have the same mask.
inline constexpr std::size_t mask_period = sparse::margin;
inline constexpr std::size_t distinct_masks = divide_up(Window::vectors, mask_period);

HWY_INLINE Bits load(const Square& square, std::size_t v) {
  return hn::Load(tag, square.words.data() + (v * vector_words));
}

HWY_INLINE Bits load_mask(const Square& mask, std::size_t v) {
  return load(mask, v - (v % mask_period));
}

/// The tiles of the other phase that a window covers.
struct Sources {
  const Square& own;
  const Square& beside;
  const Square& beyond;
  const Square& diagonal;
  unsigned far_row;  ///< The row, in their blocks, of `beyond` and `diagonal`.
};

template <Phase phase>
HWY_INLINE Sources sources_of(const Block& block, sparse::TileId tile, std::size_t plane = 0) {
  constexpr Phase source = 1 - phase;
  constexpr unsigned last = sparse::tiles_across - 1;
  constexpr unsigned outermost = phase == 1 ? last : 0;
  const unsigned column = (tile.column + (phase == 1 ? 1 : last)) & last;
  const unsigned row = (tile.row + (phase == 1 ? 1 : last)) & last;
  const std::size_t across = tile.column == outermost ? 1 : 0;
  const std::size_t down = tile.row == outermost ? 2 : 0;
  const auto& blocks = block.neighbours[phase];
  return {block.plane(plane).cells(source, tile),
          blocks[across]->plane(plane).cells(source, {column, tile.row}),
          blocks[down]->plane(plane).cells(source, {tile.column, row}),
          blocks[across + down]->plane(plane).cells(source, {column, row}), row};
}

/// Returns a tile's window, put together from the four tiles of the other phase that it covers.
template <Phase phase>
HWY_INLINE Window gather(const Overlaps& overlaps, const Block& block, sparse::TileId tile,
                         std::size_t plane = 0) {
  constexpr Phase source = 1 - phase;
  const auto [own, beside, beyond, diagonal, row] = sources_of<phase>(block, tile, plane);
  Window window;  // NOLINT(*-member-init): all is set below
#pragma GCC unroll 16
  for (std::size_t v = 0; v < Window::vectors; ++v) {
    Bits most = load(own, v) | (load(beyond, v) & load_mask(overlaps[source][row][2], v));
    Bits rest = (load(beside, v) & load_mask(overlaps[source][tile.row][1], v)) |
                (load(diagonal, v) & load_mask(overlaps[source][row][3], v));
    constexpr int near = sparse::margin;
    constexpr int far = sparse::tile_side - sparse::margin;
    window.rows[v] = phase == 1 ? hn::ShiftRight<near>(most) | hn::ShiftLeft<far>(rest)
                                : hn::ShiftLeft<near>(most) | hn::ShiftRight<far>(rest);
  }
  return window;
}

/// Stores the centre of a window in its tile. Returns the tiles that this wakes, as the 2 x 2
/// corner of a `Job::wakes`.
template <Phase phase>
HWY_INLINE Word keep(const Window& window, const std::array<Square, sparse::sides>& overlaps,
                     Square& tile) {
  std::array<Bits, distinct_masks> changes;  // NOLINT(*-member-init): all are set below
#pragma GCC unroll 16
  for (std::size_t v = 0; v < Window::vectors; ++v) {
    Bits cells = window.rows[v] & load_mask(overlaps[0], v);
    Bits change = cells ^ load(tile, v);
    changes[v / mask_period] = v % mask_period == 0 ? change : changes[v / mask_period] | change;
    hn::Store(cells, tag, tile.words.data() + (v * vector_words));
  }

  Word wakes = 0;
#pragma GCC unroll 4
  for (std::size_t side = 0; side < sparse::sides; ++side) {
    Bits seen = hn::Zero(tag);
    for (std::size_t m = 0; m < distinct_masks; ++m) {
      seen = seen | (side == 0 ? changes[m] : changes[m] & load(overlaps[side], m * mask_period));
    }
    const std::size_t place = phase == 1 ? side : 3 - side;
    wakes |= Word{any_bit(seen)} << ((place % 2) + (8 * (place / 2)));
  }
  return wakes;
}

HWY_INLINE void prefetch(const Square& square) {
  __builtin_prefetch(&square.words.front());
  __builtin_prefetch(&square.words.back());
}

template <Phase phase>
HWY_INLINE void keep(const Window& window, const Overlaps& overlaps, Task task,
                     std::size_t plane = 0) {
  const sparse::TileId tile = task.tile();
  task.job->wakes |= keep<phase>(window, overlaps[phase][tile.row],
                                 task.job->block->plane(plane).cells(phase, tile))
                     << tile.bit();
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
