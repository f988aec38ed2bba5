// The part of the dense engine that is compiled for each instruction set.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "engine/dense/layout.h"
#include "engine/kernel/kernel_rule.h"
#include "life/simulation.h"

namespace life::dense {

/// A vector's worth of words, on any instruction set.
using VectorWords = std::array<Word, 8>;

/// How to make a row's ghost columns from its first and last, for each word of a vector.
struct GhostMasks {
  GhostMasks(const Layout& layout, bool sides_wrap);

  int top_lane = 0;         ///< the highest bit of a word that is in use
  VectorWords east_word{};  ///< the word that holds the next 64 lanes
  VectorWords west_word{};
  VectorWords east_within{};  ///< lanes whose eastern neighbour is in the same word
  VectorWords east_across{};  ///< the lane whose eastern neighbour is in the next word, if any
  VectorWords west_across{};
  VectorWords long_lanes{};
  VectorWords used_lanes{};
};

/// One band's row that must stay dead.
struct DeadRow {
  std::int64_t index = -1;  ///< into `Round::rows` as the round starts; negative for none
  std::size_t first_word = 0;
};

/// Some generations of one block. Each writes a row over the one above it, and leaves one row
/// less at either end, so afterwards the block's own rows are the first of `rows`.
struct Round {
  std::span<Word* const> rows;  ///< the block's own, between halos of `generations` rows
  std::int64_t generations = 1;
  std::array<DeadRow, 2> dead_rows;
};

struct Kernel {
  std::size_t vector_words;
  void (*step)(const Layout&, const GhostMasks&, const KernelRule&, const Round&);
  /// `plane` is one band's first word of a plane's western ghost. Folding leaves the ghosts unmade.
  void (*fold)(const Layout&, std::span<const Word> cells, Word* plane);
  void (*unfold)(const Layout&, const Word* plane, std::span<Word> cells);
  void (*make_ghosts)(const Layout&, const GhostMasks&, Word* row);
  /// Counts, for each word of a vector, the row's cells that are in `mask` and not dead.
  /// It also ORs them into `seen`, which is laid out like one plane of a row.
  VectorWords (*tally)(const Layout&, const GhostMasks&, const Word* row, const VectorWords& mask,
                       Word* seen);
};

Kernel kernel_for(Simd simd);

}  // namespace life::dense
