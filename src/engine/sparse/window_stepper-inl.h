// Takes windows through the generations of one step, under any rule.
#if defined(LIFE_SPARSE_WINDOW_STEPPER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_SPARSE_WINDOW_STEPPER_INL_H
#undef LIFE_SPARSE_WINDOW_STEPPER_INL_H
#else
#define LIFE_SPARSE_WINDOW_STEPPER_INL_H
#endif

#include <hwy/highway.h>

#include <functional>
#include <numeric>

#include "engine/sparse/window-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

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
inline void advance_by_table(const KernelRule& rule, std::span<Window> windows) {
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
HWY_NOINLINE inline void advance(const KernelRule& rule, std::span<Window> windows) {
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

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
