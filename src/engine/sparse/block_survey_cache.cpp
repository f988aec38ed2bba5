#include "engine/sparse/block_survey_cache.h"

#include <algorithm>
#include <functional>

namespace life::sparse {
namespace {

std::size_t tree_for(Phase phase, int generations) {
  return (phase * step_generations) + static_cast<std::size_t>(generations);
}

}  // namespace

Survey BlockSurveyCache::survey(Phase phase, int generations) {
  const std::size_t blocks = field_.blocks().numbered().size();
  if (stale_.empty() || first_leaf_ + blocks > stale_.size()) lay_out(blocks + (blocks / 4));
  trees_[tree_for(phase, generations)].resize(stale_.size());
  return refresh(0, phase, generations);
}

void BlockSurveyCache::forget() {
  trees_ = {};
  stale_ = std::vector<std::uint8_t>();
}

// Where a node is stale, so are all those above it.
void BlockSurveyCache::mark_stale(std::size_t block_number) {
  std::size_t node = first_leaf_ + block_number;
  if (node >= stale_.size()) return;  // The next survey will lay the trees out again.
  for (; stale_[node] != all_stale; node = (node - 1) / children) {
    stale_[node] = all_stale;
    if (node == 0) break;
  }
}

void BlockSurveyCache::lay_out(std::size_t blocks) {
  forget();
  first_leaf_ = (blocks / (children - 1)) + 1;
  stale_.assign((first_leaf_ * children) + 1, all_stale);
}

const Survey& BlockSurveyCache::refresh(std::size_t node, Phase phase, int generations) {
  const std::size_t tree = tree_for(phase, generations);
  const auto bit = static_cast<std::uint8_t>(1U << tree);
  Survey& found = trees_[tree][node];
  if ((stale_[node] & bit) == 0) return found;

  found = {};
  if (node < first_leaf_) {
    for (std::size_t child = 1; child <= children; ++child)
      found.add(refresh((node * children) + child, phase, generations));
  } else if (const auto blocks = field_.blocks().numbered(); node - first_leaf_ < blocks.size()) {
    if (const Block* block = blocks[node - first_leaf_])
      found = survey_of(*block, phase, generations);
  }
  stale_[node] ^= bit;
  return found;
}

Survey BlockSurveyCache::survey_of(const Block& block, Phase phase, int generations) const {
  Survey found;
  field_.for_each_tile_after(
      phase, generations, block, [&](Box tile, std::span<const Square> planes) {
        Square cells = planes[0];
        for (const Square& plane : planes.subspan(1))
          std::ranges::transform(cells.words, plane.words, cells.words.begin(), std::bit_or{});
        Word both_halves = 0;  // Each word holds two rows.
        for (const Word word : cells.words) both_halves |= word;
        const Word columns =
            ((both_halves | (both_halves >> window_side)) & low_bits(window_side)) >> margin;
        std::int64_t top = 0;
        std::int64_t bottom = tile_side - 1;
        while (field_.order().get(cells, tile.y + top) == 0) ++top;
        while (field_.order().get(cells, tile.y + bottom) == 0) --bottom;
        found.add({count_bits((field_.has_marks() ? planes[0] : cells).words),
                   box_around(columns, (Word{1} << top) | (Word{1} << bottom))},
                  tile.corner() - Cell{});
      });
  return found;
}

}  // namespace life::sparse
