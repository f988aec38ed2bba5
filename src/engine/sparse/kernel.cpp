#include "engine/sparse/kernel.h"

#include <functional>
#include <numeric>

#include "engine/kernel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/sparse/kernel.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

#include "engine/kernel/square-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

using sparse::Block;
using sparse::Job;
using sparse::Overlaps;
using sparse::Phase;
using sparse::Square;
using Window = VectorSquare<sparse::window_side>;

// Masks begin and end at every fourth row, so four vectors in a row have the same mask.
constexpr std::size_t mask_period = sparse::margin;
constexpr std::size_t distinct_masks = divide_up(Window::vectors, mask_period);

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

// NOLINTBEGIN(*-member-init): clearing a batch would take as long as a small step
/// One tile to compute, which is the first of `tiles`.
struct Task {
  [[nodiscard]] sparse::TileId tile() const { return sparse::TileId::first_of(tiles); }

  Job* job;
  sparse::TileSet tiles;
};

/// The tiles that go through the stages of a step together.
class Batch {
 public:
  static constexpr std::size_t usual = 48;
  static constexpr std::size_t room = usual + (sparse::tiles_across * sparse::tiles_across);

  [[nodiscard]] std::span<const Task> tasks() const { return std::span(tasks_).first(count_); }

  /// Fills the batch with the tiles of the first jobs, and removes those jobs from the list.
  HWY_INLINE void fill(std::span<Job>& jobs) {
    std::size_t count = 0;
    for (; count < usual && !jobs.empty(); jobs = jobs.subspan(1)) {
      Job& job = jobs.front();
      // Tasks are written four at a time, needed or not, because the branch predictor could not
      // foresee the end of a loop of just the right length.
      sparse::TileSet tiles = job.tiles & ~job.block->rim;
      const std::size_t end = count + hwy::PopCount(tiles);
      do {
#pragma GCC unroll 4
        for (int turn = 0; turn < 4; ++turn, tiles &= tiles - 1) tasks_[count++] = {&job, tiles};
      } while (tiles != 0);
      count = end;
    }
    count_ = count;
  }

 private:
  std::array<Task, room> tasks_;
  std::size_t count_ = 0;
};
// NOLINTEND(*-member-init)

HWY_INLINE void prefetch(const Square& square) {
  __builtin_prefetch(&square.words.front());
  __builtin_prefetch(&square.words.back());
}

/// A tile's window under a birth/survival rule. Any planes after the first hold History's marks.
template <std::size_t count>
struct PlainWindow {
  template <class Gates>
  HWY_INLINE void step(const Gates& gates) {
    if constexpr (count == 1) {
      planes[0].step(gates);
    } else {
      Window alive = planes[0];
      alive.step(gates);
      advance_marks<count>(planes.data(), alive);
    }
  }

  std::array<Window, count> planes;
};

// One tile's generations are a chain in which each gate waits for the last. So a batch of tiles
// goes through each stage together, and the processor always has another tile to get on with.
// The middle generations need no memory, so the next batch's tiles are fetched beside them.
template <Phase phase, std::size_t planes, class Gates>
HWY_NOINLINE void step_batch(const Gates& gates, const Overlaps& overlaps,
                             std::span<const Task> tasks, std::span<const Task> coming) {
  std::array<PlainWindow<planes>, Batch::room> windows;  // NOLINT(*-member-init): too slow
  static_assert(sparse::step_generations == 4);
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    PlainWindow<planes> window;  // NOLINT(*-member-init): all is set below
#pragma GCC unroll 3
    for (std::size_t plane = 0; plane < planes; ++plane)
      window.planes[plane] = gather<phase>(overlaps, *tasks[i].job->block, tasks[i].tile(), plane);
    window.step(gates);
    windows[i] = window;
  }
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    windows[i].step(gates);
    for (std::size_t plane = 0; plane < planes && i < coming.size(); ++plane) {
      const Sources sources = sources_of<phase>(*coming[i].job->block, coming[i].tile(), plane);
      prefetch(sources.own);
      prefetch(sources.diagonal);
    }
  }
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    windows[i].step(gates);
    for (std::size_t plane = 0; plane < planes && i < coming.size(); ++plane)
      prefetch(coming[i].job->block->plane(plane).cells(phase, coming[i].tile()));
  }
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    Job* const job = tasks[i].job;
    const sparse::TileId tile = tasks[i].tile();
    PlainWindow<planes> window = windows[i];
    window.step(gates);
#pragma GCC unroll 3
    for (std::size_t plane = 0; plane < planes; ++plane) {
      Square& cells = job->block->plane(plane).cells(phase, tile);
      job->wakes |= keep<phase>(window.planes[plane], overlaps[phase][tile.row], cells)
                    << tile.bit();
    }
  }
}

/// Returns the columns of a window that have cells.
HWY_INLINE std::uint32_t columns_of(const Window& window) {
  Bits all = window.rows[0];
  for (std::size_t v = 1; v < Window::vectors; ++v) all = all | window.rows[v];
  HWY_ALIGN std::array<Word, vector_words> words;  // NOLINT(*-member-init): stored at once
  hn::Store(all | hn::ShiftRight<sparse::window_side>(all), tag, words.data());
  return static_cast<std::uint32_t>(
      std::reduce(words.begin(), words.end(), Word{0}, std::bit_or{}));
}

/// A window whose cells are all within a few columns, from `west` on. Cells spread by at most a
/// margin in a step, so they need only half of a window.
struct NarrowWindow {
  static constexpr int half = sparse::window_side / 2;
  static constexpr int margin = sparse::margin;
  static constexpr int most_columns = half - (2 * margin);

  /// Returns a vector's cells, moved to the middle of the western half.
  [[nodiscard]] HWY_INLINE Bits get(std::size_t v) const {
    return hn::ShiftLeft<margin>(hn::ShiftRightSame(window->rows[v], west));
  }
  /// Does the reverse of `get`. What leaves a row ends in the margin of another, and does no harm.
  HWY_INLINE void set(std::size_t v, Bits cells) const {
    cells = cells & hn::Set(tag, low_halves(half));
    window->rows[v] = hn::ShiftRightSame(hn::ShiftLeftSame(cells, std::max(west - margin, 0)),
                                         std::max(margin - west, 0));
  }

  Window* window;
  int west;
};

// Looking cells up is slow, and most of the window around a small object is empty. So two narrow
// windows are stepped side by side in the place of one, and an empty window is not stepped at all.
void advance_by_table(const KernelRule& rule, std::span<Window> windows) {
  std::array<Window*, Batch::room> stepped;      // NOLINT(*-member-init): too slow
  std::array<NarrowWindow, Batch::room> narrow;  // NOLINT(*-member-init): too slow
  std::size_t stepped_count = 0;
  std::size_t narrow_count = 0;
  for (Window& window : windows) {
    const Word columns = columns_of(window);
    if (columns == 0) continue;
    const int west = std::countr_zero(columns);
    const bool is_narrow = columns >> (west + NarrowWindow::most_columns) == 0;
    stepped[stepped_count] = &window;
    narrow[narrow_count] = {&window, west};
    stepped_count += std::size_t{!is_narrow} | std::size_t{narrow_count % 2 == 0};
    narrow_count += std::size_t{is_narrow};
  }
  for (std::size_t i = 1; i < narrow_count; i += 2) {
    for (std::size_t v = 0; v < Window::vectors; ++v)
      narrow[i - 1].window->rows[v] =
          narrow[i - 1].get(v) | hn::ShiftLeft<NarrowWindow::half>(narrow[i].get(v));
  }
  for (int generation = 0; generation < sparse::step_generations; ++generation) {
    for (Window* const window : std::span(stepped).first(stepped_count))
      window->step(rule.table_by_rows(generation));
  }
  for (std::size_t i = 1; i < narrow_count; i += 2) {
    for (std::size_t v = 0; v < Window::vectors; ++v) {
      Bits both = narrow[i - 1].window->rows[v];
      narrow[i - 1].set(v, both);
      narrow[i].set(v, hn::ShiftRight<NarrowWindow::half>(both));
    }
  }
}

/// Takes windows through a step of any rule. The planes of each one follow each other.
HWY_NOINLINE void advance(const KernelRule& rule, std::span<Window> windows) {
  if (rule.is_plain()) {
    with_gates(rule, [&](const auto& gates) HWY_ATTR {
      for (int generation = 0; generation < sparse::step_generations; ++generation) {
        for (Window& window : windows) window.step(gates);
      }
    });
    return;
  }
  if (rule.planes == 1) {
    advance_by_table(rule, windows);
    return;
  }
  for (int generation = 0; generation < sparse::step_generations; ++generation) {
    for (std::size_t first = 0; first < windows.size(); first += rule.planes)
      step_planes(rule, generation, windows.subspan(first, rule.planes));
  }
}

template <Phase phase>
HWY_INLINE void keep(const Window& window, const Overlaps& overlaps, Task task,
                     std::size_t plane = 0) {
  const sparse::TileId tile = task.tile();
  task.job->wakes |= keep<phase>(window, overlaps[phase][tile.row],
                                 task.job->block->plane(plane).cells(phase, tile))
                     << tile.bit();
}

template <Phase phase>
HWY_NOINLINE void step_batch_of_any_rule(const KernelRule& rule, const Overlaps& overlaps,
                                         std::span<const Task> tasks) {
  std::array<Window, Batch::room * KernelRule::max_planes>
      windows;  // NOLINT(*-member-init): too slow
  const std::size_t planes = rule.planes;
  for (Window* window = windows.data(); const Task task : tasks) {
    for (std::size_t plane = 0; plane < planes; ++plane)
      *window++ = gather<phase>(overlaps, *task.job->block, task.tile(), plane);
  }
  advance(rule, std::span(windows).first(tasks.size() * planes));
  for (const Window* window = windows.data(); const Task task : tasks) {
    for (std::size_t plane = 0; plane < planes; ++plane)
      keep<phase>(*window++, overlaps, task, plane);
  }
}

HWY_INLINE Word hash_of(const Window& window) {
  // Each half of a word is multiplied by a different odd number.
  static constexpr Square factors = [] {
    Square odd;
    for (Word i = 0; Word & word : odd.words) word = mix_in(0, ++i) | 0x1'0000'0001;
    return odd;
  }();
  Bits sum = hn::Zero(tag);
  for (std::size_t v = 0; v < Window::vectors; ++v) {
    // A product does not depend on the highest bits very much, so they are copied lower down.
    Bits cells = window.rows[v] ^ hn::ShiftRight<15>(window.rows[v]);
#if HWY_TARGET == HWY_SCALAR
    sum = sum + (cells * load(factors, v));
#else
    constexpr hn::ScalableTag<std::uint32_t> halves;
    sum =
        sum + hn::BitCast(tag, hn::BitCast(halves, cells) * hn::BitCast(halves, load(factors, v)));
#endif
  }
  return scramble(hn::GetLane(hn::SumOfLanes(tag, sum)));
}

/// Steps a batch under a rule of two states, but computes only the windows that the memo lacks.
template <Phase phase>
HWY_NOINLINE void step_batch_by_memo(const KernelRule& rule, const Overlaps& overlaps,
                                     std::span<const Task> tasks, std::span<const Task> coming,
                                     sparse::WindowMemo& memo) {
  // NOLINTBEGIN(*-member-init): clearing these would take as long as a small step
  std::array<Window, Batch::room> windows;
  std::array<sparse::WindowMemo::Entry*, Batch::room> entries;
  std::array<Task, Batch::room> missed;
  // NOLINTEND(*-member-init)
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    Window window = gather<phase>(overlaps, *tasks[i].job->block, tasks[i].tile());
    entries[i] = &memo.entry_for(hash_of(window));
    prefetch(entries[i]->before);
    prefetch(entries[i]->after);
    windows[i] = window;
  }

  // The misses move to the front of the arrays.
  std::size_t misses = 0;
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    if (i < coming.size()) {
      for (const Phase either : {0U, 1U})
        prefetch(coming[i].job->block->cells(either, coming[i].tile()));
    }
    Window window;  // NOLINT(*-member-init): all is set below
    Bits differ = hn::Zero(tag);
#pragma GCC unroll 16
    for (std::size_t v = 0; v < Window::vectors; ++v) {
      windows[misses].rows[v] = windows[i].rows[v];
      differ = differ | (windows[i].rows[v] ^ load(entries[i]->before, v));
      window.rows[v] = load(entries[i]->after, v);
    }
    if (any_bit(differ)) {
      entries[misses] = entries[i];
      missed[misses++] = tasks[i];
    } else {
      keep<phase>(window, overlaps, tasks[i]);
    }
  }
  memo.record(tasks.size() - misses, tasks.size());

  // If two misses share an entry, the later one replaces both of its halves.
  for (std::size_t i = 0; i < misses; ++i) windows[i].store(entries[i]->before.words.data());
  advance(rule, std::span(windows).first(misses));
  for (std::size_t i = 0; i < misses; ++i) {
    windows[i].store(entries[i]->after.words.data());
    keep<phase>(windows[i], overlaps, missed[i]);
  }
}

template <Phase phase>
void step_to(const KernelRule& rule, const Overlaps& overlaps, std::span<Job> jobs,
             sparse::WindowMemo& memo) {
  std::array<Batch, 2> batches;
  batches[0].fill(jobs);
  for (std::size_t turn = 0; !batches[turn].tasks().empty(); turn = 1 - turn) {
    batches[1 - turn].fill(jobs);
    const std::span<const Task> tasks = batches[turn].tasks();
    const std::span<const Task> coming = batches[1 - turn].tasks();
    if (memo.takes_batch()) {
      step_batch_by_memo<phase>(rule, overlaps, tasks, coming, memo);
    } else if (rule.is_plain()) {
      with_gates(rule, [&](const auto& gates)
                           HWY_ATTR { step_batch<phase, 1>(gates, overlaps, tasks, coming); });
    } else if (rule.kind == KernelRule::Kind::life) {  // This is LifeHistory.
      (rule.planes == 2 ? step_batch<phase, 2, LifeGates>
                        : step_batch<phase, 3, LifeGates>)({}, overlaps, tasks, coming);
    } else {
      step_batch_of_any_rule<phase>(rule, overlaps, tasks);
    }
  }
}

void step(const KernelRule& rule, const Overlaps& overlaps, Phase phase, std::span<Job> jobs,
          sparse::WindowMemo& memo) {
  (phase == 0 ? step_to<0> : step_to<1>)(rule, overlaps, jobs, memo);
}

using WindowPlanes = std::array<Window, KernelRule::max_planes>;

Square window_of(const Overlaps& overlaps, const Block& block, std::size_t plane, Phase phase,
                 sparse::TileId tile) {
  Square cells;
  (phase == 0 ? gather<0>(overlaps, block, tile, plane) : gather<1>(overlaps, block, tile, plane))
      .store(cells.words.data());
  return cells;
}

void evolve(const KernelRule& rule, int generations, const Square& room, std::span<Square> cells) {
  WindowPlanes storage;  // NOLINT(*-member-init): those in use are loaded at once
  const std::span windows = std::span(storage).first(cells.size());
  for (std::size_t plane = 0; plane < cells.size(); ++plane)
    windows[plane].load(cells[plane].words.data());
  for (int generation = 0; generation < generations; ++generation) {
    step_planes(rule, generation, windows);
    for (Window& window : windows) {
      for (std::size_t v = 0; v < Window::vectors; ++v)
        window.rows[v] = window.rows[v] & load(room, v);
    }
  }
  for (std::size_t plane = 0; plane < cells.size(); ++plane)
    windows[plane].store(cells[plane].words.data());
}

/// Returns for each word the number of bits in `ones`, plus twice the number in the other two.
HWY_INLINE Bits count_in_words(Bits ones, Bits twos, Bits more_twos) {
#if HWY_TARGET == HWY_SCALAR
  const auto count = [](Bits bits) { return hn::PopulationCount(bits); };
  Bits doubled = count(twos) + count(more_twos);
  return count(ones) + doubled + doubled;
#else
  constexpr hn::ScalableTag<std::uint8_t> bytes;
  const auto count = [&](Bits bits)
                         HWY_ATTR { return hn::PopulationCount(hn::BitCast(bytes, bits)); };
  auto doubled = count(twos) + count(more_twos);
  return hn::SumsOf8(count(ones) + doubled + doubled);
#endif
}

// Counting all the tiles is quicker than mispredicting which of them have cells.
std::uint64_t count(const Block& block, Phase phase) {
  Bits cells = hn::Zero(tag);
  for (const auto& row : block.tiles[phase]) {
    for (std::size_t v = 0; v < Window::vectors; ++v) {
      Sum three = add(load(row[0], v), load(row[1], v), load(row[2], v));
      Sum four = add(three.ones, load(row[3], v));
      cells = cells + count_in_words(four.ones, three.twos, four.twos);
    }
  }
  return hn::GetLane(hn::SumOfLanes(tag, cells));
}

}  // namespace

extern const sparse::Kernel sparse_kernel;
const sparse::Kernel sparse_kernel{sparse::RowOrder(Window::word_of_row), step, window_of, evolve,
                                   count};

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

sparse::Kernel sparse::kernel_for(Simd simd) { return *LIFE_FOR_SIMD(simd, sparse_kernel); }

sparse::Overlaps sparse::overlaps_for(const RowOrder& order) {
  Overlaps overlaps;
  for (const Phase phase : {0U, 1U}) {
    const std::int64_t reach = phase == 0 ? -tile_side : tile_side;
    for (unsigned row = 0; row < tiles_across; ++row) {
      const Box tile = tile_box({}, phase, {0, row});
      for (std::size_t side = 0; side < sides; ++side) {
        const Cell corner{side % 2 == 0 ? 0 : reach, side < 2 ? 0 : reach};
        const Box reader = window_around(tile_box(corner, 1 - phase, {0, row}));
        overlaps[phase][row][side] = order.mask(window_around(tile), intersection(tile, reader));
      }
    }
  }
  return overlaps;
}

}  // namespace life
#endif
