// Steps a batch of tiles with the help of a WindowMemo.
#if defined(LIFE_SPARSE_WINDOW_MEMO_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_SPARSE_WINDOW_MEMO_INL_H
#undef LIFE_SPARSE_WINDOW_MEMO_INL_H
#else
#define LIFE_SPARSE_WINDOW_MEMO_INL_H
#endif

#include <hwy/highway.h>

#include "engine/sparse/window_memo.h"
#include "engine/sparse/window_stepper-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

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

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
