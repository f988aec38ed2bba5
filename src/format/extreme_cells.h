// A small stand-in for a drawing that may be too large to hold.
#pragma once

#include <array>
#include <map>

#include "pattern/pattern_builder.h"

namespace life {

/// The leftmost, rightmost, top and bottom cell of each state. These have the same bounds and
/// states as the whole drawing, which is all that placing it needs.
class ExtremeCells {
 public:
  /// Takes one more run of the drawing into account.
  void add(const Run& run) {
    const Cell first = run.start;
    const Cell last = first + Offset{run.length - 1, 0};
    auto& [left, right, top, bottom] =
        extremes_.try_emplace(run.state, std::array{first, last, first, first}).first->second;
    if (first.x < left.x) left = first;
    if (last.x > right.x) right = last;
    if (first.y < top.y) top = first;
    if (first.y > bottom.y) bottom = first;
  }

  /// Returns the extreme cells as a pattern.
  [[nodiscard]] Pattern pattern() const {
    PatternBuilder builder;
    for (const auto& [state, cells] : extremes_) {
      for (const Cell cell : cells) builder.add({cell, 1, state});
    }
    return std::move(builder).build();
  }

 private:
  std::map<State, std::array<Cell, 4>> extremes_;
};

}  // namespace life
