#include "engine/sparse/kernel.h"

#include "engine/kernel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/sparse/kernel.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

#include "engine/sparse/window_memo-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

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
