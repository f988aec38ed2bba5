#include "engine/hash/stream/opposing_streams.h"

#include <algorithm>
#include <bit>

#include "engine/hash/stream/drift.h"
#include "pattern/quadtree.h"

namespace life::hash {
namespace {

using quadtree::NodeRef;
using quadtree::PlacedNode;

/// Streams count as opposing if they are in one square of this level.
constexpr int nearby_level = 13;

/// Picks squares at random, each with a chance in proportion to its population. The numbers are
/// always the same, so a pattern always gets the same answer.
class Sampler {
 public:
  /// Returns a part of a square, and its place if the square is small enough to have coordinates.
  PlacedNode pick(PlacedNode square, int level) {
    while (square.node->level > level) {
      const quadtree::Quad& children = quadtree::children_of(square.node);
      std::size_t chosen = 0;
      double seen = 0;
      for (std::size_t q = 0; q < 4; ++q) {
        if (!children[q]) continue;
        const auto weight = static_cast<double>(children[q]->population);
        seen += weight;
        if (next_fraction() * seen <= weight) chosen = q;
      }
      const int half = square.node->level - 1;
      square = {half < nearby_level ? quarter(square.corner, chosen, half) : Cell{},
                children[chosen]};
    }
    return square;
  }

  /// Returns the corner of any one quarter of a leaf.
  Cell pick_quarter(Cell corner) {
    return quarter(corner, static_cast<std::size_t>(4 * next_fraction()), leaf_level);
  }

 private:
  static Cell quarter(Cell corner, std::size_t q, int level) {
    return corner + Offset{static_cast<std::int64_t>(q % 2) << level,
                           static_cast<std::int64_t>(q / 2) << level};
  }

  double next_fraction() { return static_cast<double>(mix_in(0, ++draws_) >> 11) * 0x1p-53; }

  Word draws_ = 0;
};

std::uint64_t population_of(const Leaf& leaf) {
  return count_bits(std::bit_cast<std::array<Word, leaf_side / 2>>(leaf));
}

/// Returns the share of a square's cells that could be paired off as opposing spaceships. It is 0
/// unless nearly all of them travel along one axis, because only then can the layers pass.
double opposed_share(const NodeRef& square, Sampler& sampler, const DriftFinder& finder) {
  constexpr int samples = 24;
  constexpr double nearly_all = 0.9;
  const Pattern pattern = quadtree::Access::pattern(square);
  const std::int64_t half = std::int64_t{1} << (square->level - 1);
  double cells_seen = 0;
  std::array<std::array<double, 2>, southbound_shifts.size()> ships_seen{};
  for (int sample = 0; sample < samples; ++sample) {
    const auto [corner, leaf] = sampler.pick({{-half, -half}, square}, quadtree::leaf_level);
    // Only the centre of a tile can be judged, so the tile is put around a quarter of the leaf.
    constexpr auto margin = static_cast<std::int64_t>(leaf_side / 2);
    const Tile cells =
        quadtree::tile_at(pattern, sampler.pick_quarter(corner) + Offset{-margin, -margin});
    const Tile later = finder.advanced(cells, drift_period);
    // Stripes look as if they were drifting both ways.
    if (finder.ships_in(cells, later, {0, 0}) != Leaf{}) return 0;
    // Crowded leaves are picked more often, so their cells count for less.
    const auto weight = [&](const Leaf& part) {
      return static_cast<double>(population_of(part)) / static_cast<double>(leaf->population);
    };
    cells_seen += weight(centre_of(cells));
    double most_on_axis = 0;
    for (auto* axis = ships_seen.data(); const auto [dx, dy] : southbound_shifts) {
      auto& [southbound, northbound] = *axis++;
      southbound += weight(finder.ships_in(cells, later, {dx, dy}));
      northbound += weight(finder.ships_in(cells, later, {-dx, -dy}));
      most_on_axis = std::max(most_on_axis, southbound + northbound);
    }
    if (most_on_axis < nearly_all * cells_seen) return 0;
  }
  double opposed = 0;
  for (const auto [southbound, northbound] : ships_seen)
    opposed += 2 * std::min(southbound, northbound);
  return cells_seen > 0 ? opposed / cells_seen : 0;
}

}  // namespace

bool has_stream_kernel(const Rule& rule) {
  const std::optional<BirthSurvival>& sets = rule.birth_survival();
  return rule.has_table() && rule.states() == 2 && sets && !sets->lives(false, 0);
}

double share_in_opposing_streams(const World& world) {
  constexpr std::uint64_t few_cells = 5000;  // HashLife soon learns every meeting of so few ships.
  constexpr std::uint64_t cells_per_sample = 1000;
  const NodeRef& root = quadtree::Access::root(world.pattern);
  if (!has_stream_kernel(world.rule) || !root || root->population < few_cells) return 0;

  const DriftFinder finder(KernelRule(world), supported_simd().front());
  const std::uint64_t samples =
      std::clamp<std::uint64_t>(root->population / cells_per_sample, 8, 256);
  Sampler sampler;
  double share = 0;
  for (std::uint64_t sample = 0; sample < samples; ++sample)
    share += opposed_share(sampler.pick({{}, root}, nearby_level).node, sampler, finder) /
             static_cast<double>(samples);
  return share * static_cast<double>(root->population) < few_cells ? 0 : share;
}

}  // namespace life::hash
