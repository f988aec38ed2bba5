// The inputs with which a student's program is tested.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "classroom/transcript/board.h"
#include "rule/moore_rule.h"

namespace life::check {

/// One input for a program: a start, and how many steps to take from it.
struct Case {
  Board start;
  std::int64_t steps = 1;
  std::size_t ending = 0;  ///< Which of the assignment's ways ends the list of cells.
};

/// Returns cases that together bring a live and a dead cell to every count of neighbours: in the
/// middle, along each edge and in each corner. Others have no steps, or die out. The cases take
/// turns with the sizes and with the first `endings` endings. The same arguments give the same
/// cases.
std::vector<Case> design_cases(const MooreRule& rule, Edges edges, std::span<const Size> sizes,
                               std::size_t endings);

}  // namespace life::check
