// Makes frequent reports cheap on the sparse engine.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/sparse/field.h"
#include "engine/survey.h"

namespace life::sparse {

/// Finds a field's population and bounds, in a time that depends only on how many blocks have been
/// awake since it was last asked.
///
/// A block that sleeps repeats itself every 8 generations. So for each of those 8 there is a tree
/// of surveys, with a leaf for each block, and only the paths from blocks that woke are computed
/// again.
class BlockSurveyCache {
 public:
  explicit BlockSurveyCache(const Field& field) : field_(field) {}

  /// Invalidates the surveys of these blocks. It must be called with those of each step, and
  /// before a survey also with the next step's.
  void note_changes(std::span<Block* const> blocks) {
    if (stale_.empty()) return;
    for (const Block* block : blocks) mark_stale(block->number);
  }
  /// Returns a survey of the cells as they will be 0 to 3 generations after this phase.
  Survey survey(Phase phase, int generations);
  /// Empties the cache, and frees its memory.
  void forget();

 private:
  static constexpr std::size_t period = std::size_t{2} * step_generations;
  static constexpr std::size_t children = 8;  ///< Each node that is not a leaf has this many.
  static constexpr std::uint8_t all_stale = 0xff;
  static_assert(period == 8, "a byte has a bit for each tree");

  void mark_stale(std::size_t block_number);
  void lay_out(std::size_t blocks);
  const Survey& refresh(std::size_t node, Phase phase, int generations);
  [[nodiscard]] Survey survey_of(const Block& block, Phase phase, int generations) const;

  const Field& field_;
  // The trees are laid out as a heap is: node 0 is the root, and the leaves come last.
  std::array<std::vector<Survey>, period> trees_;
  std::vector<std::uint8_t> stale_;  // For each node, the trees in which it is out of date.
  std::size_t first_leaf_ = 0;
};

}  // namespace life::sparse
