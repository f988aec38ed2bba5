#include "analysis/objects/landmarks.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <vector>

#include "pattern/quadtree.h"

namespace life::objects {
namespace {

struct Landmark {
  Word look = 0;  ///< A hash of the patch.
  Cell place;
};

/// Adds the patches of 12 x 10 cells that lie within a leaf. Each is around a live cell that
/// touches no earlier one.
void add_patches(const quadtree::PlacedNode& leaf, std::vector<Landmark>& patches) {
  constexpr int west = 5;
  constexpr int width = 12;
  constexpr std::size_t north = 2;
  constexpr std::size_t height = 10;
  constexpr Word whole_patches = low_bits(word_bits - width + 1) << west;
  const Tile& rows = quadtree::planes_of(*leaf.node)[0];
  for (std::size_t y = north; y + height - north <= rows.size(); ++y) {
    const Word touched = (rows[y] << 1) | rows[y - 1] | (rows[y - 1] << 1) | (rows[y - 1] >> 1);
    for (Word firsts = rows[y] & ~touched & whole_patches; firsts != 0; firsts &= firsts - 1) {
      const int x = std::countr_zero(firsts);
      std::array<Word, 2> halves{};
      for (std::size_t row = 0; row < height; ++row)
        halves[row % 2] =
            (halves[row % 2] << width) | ((rows[y - north + row] >> (x - west)) & low_bits(width));
      patches.push_back({mix_in(scramble(halves[0]), halves[1]),
                         leaf.corner + Offset{x, static_cast<std::int64_t>(y)}});
    }
  }
}

/// Returns the patches of the leaves that are about to change, in the order of their looks.
std::vector<Landmark> changing_patches(const Pattern& pattern, const Trials& trials) {
  const Pattern later = trials.evolve(pattern, 2);  // Blinkers are as common as still lifes.
  std::vector<Landmark> patches;
  quadtree::for_each_strip(pattern, [&](std::span<const quadtree::PlacedNode> strip) {
    for (const quadtree::PlacedNode& leaf : strip) {
      const quadtree::Planes* const next = quadtree::leaf_at(later, leaf.corner);
      if (next == nullptr || *next != quadtree::planes_of(*leaf.node)) add_patches(leaf, patches);
    }
  });
  std::ranges::sort(patches, {}, &Landmark::look);
  return patches;
}

}  // namespace

Offset likeliest_shift(const Pattern& pattern, const Pattern& later, std::int64_t period,
                       const Trials& trials) {
  constexpr std::size_t most_copies = 4;
  const std::vector<Landmark> before = changing_patches(pattern, trials);
  const std::vector<Landmark> after = changing_patches(later, trials);
  std::map<Cell, std::size_t> votes;
  for (const auto& [look, place] : before) {
    const auto copies = std::ranges::equal_range(after, look, {}, &Landmark::look);
    if (copies.size() > most_copies) continue;
    for (const Landmark& copy : copies) {
      const Offset shift = copy.place - place;
      if (std::max(std::abs(shift.dx), std::abs(shift.dy)) <= period) ++votes[Cell{} + shift];
    }
  }
  const auto most =
      std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  return most == votes.end() ? Offset{} : most->first - Cell{};
}

}  // namespace life::objects
