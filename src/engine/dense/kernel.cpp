// Takes a block through several generations in one pass over its memory.
//
// A generation writes each row over the one above, so row p of the next generation depends only on
// rows p, p+1 and p+2 of this one. The next generation can therefore follow two rows behind, the
// one after that two rows behind it, and so on: a *wave* that reuses rows while they are in cache,
// in place, and with nothing computed twice.
#include "engine/dense/kernel.h"

#include <algorithm>

#include "engine/dense/folding.h"
#include "engine/kernel/dispatch.h"
#include "engine/kernel/rule_polynomial.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/dense/kernel.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

#include "engine/dense/row_stepper-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

using namespace dense;

/// Asks for the rows of the next tile a few lines at a time, so that they arrive while this tile
/// is computed.
class Prefetcher {
 public:
  Prefetcher(const Layout& layout, const Round& round)
      : rows_(round.rows),
        row_words_(layout.row_words()),
        words_per_step_(
            layout.schedule.prefetch
                ? divide_up(row_words_, static_cast<std::size_t>(round.generations) * line_words) *
                      line_words
                : 0) {}

  void start_at(std::int64_t row) {
    row_ = static_cast<std::size_t>(row);
    word_ = 0;
  }

  HWY_INLINE void step() {
    if (words_per_step_ == 0 || row_ >= rows_.size()) return;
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

// When the wave's front is at row f, generation g (from 0) is at row f - 2g. The front crosses a
// tile once for each group of fused generations, and then moves on to the next tile.
template <bool has_state_planes, class Gates>
HWY_NOINLINE void sweep(Gates& gates, const Layout& layout, const Seams& seams, int states,
                        const Round& round) {
  const GhostMaker make_ghosts(layout, seams);
  Prefetcher prefetcher(layout, round);
  const std::size_t columns = layout.columns();
  const auto [tile_rows, fused_steps, prefetch] = layout.schedule;
  const auto [rows, generations, dead_rows] = round;
  const std::int64_t fronts = std::ssize(rows) - 2;

  for (std::int64_t tile = 0; tile < fronts; tile += tile_rows) {
    const std::int64_t tile_end = std::min(tile + tile_rows, fronts);
    prefetcher.start_at(tile_end + 2);
    for (std::int64_t group = 0; group < generations; group += fused_steps) {
      const std::int64_t group_end = std::min(group + fused_steps, generations);
      for (std::int64_t front = tile; front < tile_end; ++front) {
        for (std::int64_t g = group; g < group_end && 2 * g <= front; ++g) {
          Word* const* const three = &rows[static_cast<std::size_t>(front - (2 * g))];
          Word* const next = three[0];
          step_live_plane(gates, columns, next, three[1], three[2]);
          if constexpr (has_state_planes) step_state_planes(layout, states, next, three[1]);
          make_ghosts(next);
          for (const DeadRow& dead : dead_rows) {
            if (front - g + 1 == dead.index) clear_band(layout, next + dead.first_word);
          }
          prefetcher.step();
        }
      }
    }
  }
}

void step(const Layout& layout, const Seams& seams, BirthSurvival rule, int states,
          const Round& round) {
  if (rule == conway && states == 2) {
    LifeGates gates;
    sweep<false>(gates, layout, seams, states, round);
    return;
  }
  AnyRuleGates gates(polynomial_of(rule));
  if (states == 2) {
    sweep<false>(gates, layout, seams, states, round);
  } else {
    sweep<true>(gates, layout, seams, states, round);
  }
}

void make_ghosts(const Layout& layout, const Seams& seams, Word* row) {
  GhostMaker(layout, seams)(row);
}

VectorWords tally(const Layout& layout, const Seams& seams, const Word* row,
                  const VectorWords& mask, Word* seen) {
  const std::size_t columns = layout.columns();
  const std::size_t planes = layout.planes;
  const Bits wanted = load(mask) & load(seams.used_lanes);
  Bits counts = hn::Zero(tag);
  for (std::size_t slot = 1; slot <= columns; ++slot) {
    Bits cells = load(row, slot);
    for (std::size_t plane = 1; plane < planes; ++plane)
      cells = cells | load(row, (plane * (columns + 2)) + slot);
    cells = cells & (slot == columns ? wanted & load(seams.long_lanes) : wanted);
    counts = counts + hn::PopulationCount(cells);
    store(load(seen, slot) | cells, seen, slot);
  }
  VectorWords result{};
  hn::StoreU(counts, tag, result.data());
  return result;
}

}  // namespace

extern const dense::Kernel dense_kernel;
const dense::Kernel dense_kernel{vector_words, step, make_ghosts, tally};

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

dense::Kernel dense::kernel_for(Simd simd) { return *LIFE_FOR_SIMD(simd, dense_kernel); }

}  // namespace life
#endif
