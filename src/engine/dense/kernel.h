// The part of the dense engine that is compiled for each instruction set.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/dense/compiled_row.h"
#include "engine/dense/layout.h"
#include "engine/kernel/kernel_rule.h"
#include "life/simulation.h"

namespace life::dense {

/// Enough words for a vector of any instruction set.
using VectorWords = std::array<Word, 8>;

/// The masks and shuffles that make a row's ghost columns (see layout.h) from its first and last
/// columns. Each array has an entry for each word of a vector.
struct GhostMasks {
  GhostMasks(const Layout& layout, bool sides_wrap);

  int top_lane = 0;           ///< The highest bit of a word that is in use.
  VectorWords east_word{};    ///< The index of the word that holds the next 64 lanes.
  VectorWords west_word{};    ///< The index of the word that holds the previous 64 lanes.
  VectorWords east_within{};  ///< The lanes whose eastern neighbour is in the same word.
  VectorWords east_across{};  ///< The lane, if any, whose eastern neighbour is in the next word.
  /// The lane, if any, whose western neighbour is in the previous word.
  VectorWords west_across{};
  VectorWords long_lanes{};  ///< The lanes that have a cell in the last column.
  VectorWords used_lanes{};  ///< The lanes that have any cells.
};

/// A row of one band that must stay dead, because it lies just beyond a dead edge.
struct DeadRow {
  /// Its index in `Round::rows` as the round starts, or negative for none.
  std::int64_t index = -1;
  std::size_t first_word = 0;  ///< Where the band's words begin in a vector.
};

/// A rule, prepared for the rows of one layout.
struct RowRule {
  RowRule(const KernelRule& rule, const Layout& layout, Simd simd);

  KernelRule general;
  std::optional<CompiledRow> compiled;  ///< Code made for the rule, where that is faster.
};

/// The work of taking one block through several generations. Each generation writes a row over the
/// one above it, and has one valid row less at either end. So afterwards the block's own rows are
/// the first of `rows`.
struct Round {
  std::span<Word* const> rows;  ///< The block's rows, with `generations` halo rows at each end.
  std::int64_t generations = 1;
  std::array<DeadRow, 2> dead_rows;
};

/// What a row holds in each word of a vector.
struct Tally {
  VectorWords counts{};    ///< The population.
  VectorWords occupied{};  ///< The lanes that have a cell in any state but 0.
};

/// The functions of the dense engine for one instruction set.
struct Kernel {
  std::size_t vector_words;
  /// Runs a round on one block.
  void (*step)(const Layout&, const GhostMasks&, const RowRule&, const Round&);
  /// Writes ordinary cells into a folded row, but does not make its ghost columns. `plane` points
  /// to one band's first word of a plane's western ghost.
  void (*fold)(const Layout&, std::span<const Word> cells, Word* plane);
  /// Does the opposite of `fold`.
  void (*unfold)(const Layout&, const Word* plane, std::span<Word> cells);
  /// Fills the ghost columns of a row.
  void (*make_ghosts)(const Layout&, const GhostMasks&, Word* row);
  /// Surveys the cells of a row that are in `mask`. It also ORs those that are not in state 0 into
  /// `seen`, which is laid out like one plane of a row.
  Tally (*tally)(const Layout&, const GhostMasks&, const Word* row, const VectorWords& mask,
                 Word* seen);
};

/// Returns the kernel for one of `supported_simd()`.
Kernel kernel_for(Simd simd);

}  // namespace life::dense
