// Takes a block through several generations in one pass over its memory.
//
// A generation writes each row over the one above, so row p of the next generation depends only on
// rows p, p+1 and p+2 of this one. The next generation can therefore follow a few rows behind,
// the one after that as far behind it, and so on. This is time skewing. The generations form a
// *wave* that reuses rows while they are in cache, in place, and with nothing computed twice.
#include "engine/dense/kernel.h"

#include <algorithm>

#include "engine/kernel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/dense/kernel.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

#include "engine/dense/folding-inl.h"
#include "engine/dense/row_stepper-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

using namespace dense;

/// Prefetches the rows of the next tile a few cache lines at a time, so that they arrive while this
/// tile is computed.
class Prefetcher {
 public:
  Prefetcher(const Layout& layout, const Round& round)
      : rows_(round.rows),
        row_words_(layout.row_words()),
        words_per_step_(divide_up(row_words_, static_cast<std::size_t>(divide_up(
                                                  round.generations, layout.schedule.fused_steps)) *
                                                  line_words) *
                        line_words) {}

  void start_at(std::int64_t row) {
    row_ = static_cast<std::size_t>(row);
    word_ = 0;
  }

  HWY_INLINE void step() {
    if (row_ >= rows_.size()) return;
    const Word* const row = rows_[row_];
    const std::size_t end = std::min(word_ + words_per_step_, row_words_);
    for (; word_ < end; word_ += line_words) __builtin_prefetch(row + word_, 0, 2);
    if (end == row_words_) start_at(static_cast<std::int64_t>(row_) + 1);
  }

 private:
  static constexpr std::size_t line_words = 8;

  std::span<Word* const> rows_;
  std::size_t row_words_;
  std::size_t words_per_step_;
  std::size_t row_ = 0;
  std::size_t word_ = 0;
};

/// Steps the rows of a round, and maintains their ghost columns and the dead rows.
template <class Gates, bool has_state_planes>
class Wave {
 public:
  Wave(const Gates& gates, const Layout& layout, const GhostMasks& masks, int states,
       const Round& round)
      : gates_(gates),
        make_ghosts_(layout, masks),
        layout_(layout),
        round_(round),
        columns_(layout.columns()),
        states_(states) {}

  /// With the front at row f, generation g (from 0) is at row f - 3g. This moves generations
  /// `first` to `end` on by one row.
  HWY_INLINE void advance(std::int64_t front, std::int64_t first, std::int64_t end) const {
    const auto& [top, bottom] = round_.dead_rows;
    const std::int64_t meets_top = front + 1 - top.index;
    const std::int64_t meets_bottom = front + 1 - bottom.index;
    for (std::int64_t g = first; g < end; ++g) {
      Word* const* const three = round_.rows.data() + (front - (Schedule::lag * g));
      Word* const next = three[0];
      step_live_plane(gates_, columns_, next, three[1], three[2]);
      if constexpr (has_state_planes) step_other_planes(layout_, states_, next, three[1]);
      make_ghosts_(next);
      const std::int64_t behind = (Schedule::lag - 1) * g;  // Each generation moves up by a row.
      if (HWY_UNLIKELY(behind == meets_top)) clear_band(layout_, next + top.first_word);
      if (HWY_UNLIKELY(behind == meets_bottom)) clear_band(layout_, next + bottom.first_word);
    }
  }

 private:
  Gates gates_;
  GhostMaker make_ghosts_;
  const Layout& layout_;
  Round round_;
  std::size_t columns_;
  int states_;
};

// Runs a round in *tiles*, which are runs of rows that fit in the second-level cache. The wave's
// front crosses a tile once for each group of fused generations, and then goes on to the next.
template <bool has_state_planes, class Gates>
HWY_NOINLINE void run_wave(const Gates& gates, const Layout& layout, const GhostMasks& masks,
                           int states, const Round& round) {
  Wave<Gates, has_state_planes> wave(gates, layout, masks, states, round);
  Prefetcher prefetcher(layout, round);
  const auto [tile_rows, fused_steps, prefetch] = layout.schedule;
  const std::int64_t rows = std::ssize(round.rows) - 2;
  // Each generation has two rows fewer than the one before, so it ends one front later.
  static_assert(Schedule::lag == 3);
  const std::int64_t fronts = rows + round.generations - 1;

  for (std::int64_t tile = 0; tile < fronts; tile += tile_rows) {
    const std::int64_t tile_end = std::min(tile + tile_rows, fronts);
    prefetcher.start_at(tile_end + 2);
    for (std::int64_t first = 0; first < round.generations; first += fused_steps) {
      const std::int64_t end = std::min(first + fused_steps, round.generations);
      for (std::int64_t front = tile; front < tile_end; ++front) {
        wave.advance(front, std::max(first, front + 1 - rows),
                     std::min(end, (front / Schedule::lag) + 1));
        if (prefetch) prefetcher.step();
      }
    }
  }
}

template <class Gates>
HWY_INLINE void run_wave_for_states(const Gates& gates, const Layout& layout,
                                    const GhostMasks& masks, int states, const Round& round) {
  if (states == 2) {
    run_wave<false>(gates, layout, masks, states, round);
  } else {
    run_wave<true>(gates, layout, masks, states, round);
  }
}

void step(const Layout& layout, const GhostMasks& masks, const RowRule& row_rule,
          const Round& round) {
  const KernelRule& rule = row_rule.general;
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
  if (row_rule.compiled) {
    run_wave_for_states(&*row_rule.compiled, layout, masks, rule.states, round);
    return;
  }
#endif
  AnyRuleGates::Scratch scratch{};
  switch (rule.kind) {
    case KernelRule::Kind::life:
      run_wave_for_states(LifeGates{}, layout, masks, rule.states, round);
      break;
    case KernelRule::Kind::totalistic:
      run_wave_for_states(AnyRuleGates(rule.polynomial, scratch), layout, masks, rule.states,
                          round);
      break;
    case KernelRule::Kind::table:
      run_wave_for_states(&rule.by_columns, layout, masks, rule.states, round);
      break;
  }
}

void make_ghosts(const Layout& layout, const GhostMasks& masks, Word* row) {
  GhostMaker(layout, masks)(row);
}

Tally tally(const Layout& layout, const GhostMasks& masks, const Word* row, const VectorWords& mask,
            Word* seen) {
  const std::size_t columns = layout.columns();
  const std::size_t planes = layout.planes;
  const bool has_marks = layout.has_marks;
  Bits wanted = load(mask) & load(masks.used_lanes);
  Bits counts = hn::Zero(tag);
  Bits occupied = hn::Zero(tag);
  for (std::size_t slot = 1; slot <= columns; ++slot) {
    Bits cells = load(row, slot);
    for (std::size_t plane = 1; plane < planes; ++plane)
      cells = cells | load(row, (plane * (columns + 2)) + slot);
    cells = cells & (slot == columns ? wanted & load(masks.long_lanes) : wanted);
    counts = counts + hn::PopulationCount(has_marks ? cells & load(row, slot) : cells);
    occupied = occupied | cells;
    store(load(seen, slot) | cells, seen, slot);
  }
  Tally result;
  hn::StoreU(counts, tag, result.counts.data());
  hn::StoreU(occupied, tag, result.occupied.data());
  return result;
}

}  // namespace

extern const dense::Kernel dense_kernel;
const dense::Kernel dense_kernel{vector_words, step, fold, unfold, make_ghosts, tally};

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

dense::RowRule::RowRule(const KernelRule& rule, const Layout& layout, Simd simd) : general(rule) {
  if (rule.kind != KernelRule::Kind::table && rule.sets != conway)
    compiled = CompiledRow::make(rule.sets, layout.columns(), simd);
}

dense::Kernel dense::kernel_for(Simd simd) { return *LIFE_FOR_SIMD(simd, dense_kernel); }

}  // namespace life
#endif
