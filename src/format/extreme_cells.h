#pragma once

#include <array>
#include <map>

#include "pattern/pattern_builder.h"

namespace life {

/// The outermost cells of each state. They have the bounds and the states of a whole drawing, which
/// is all that is needed to place it.
class ExtremeCells {
 public:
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
