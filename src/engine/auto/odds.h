// What a race knows of each engine beforehand. These figures only decide which one starts and when
// the other is worth a trial, so being out by a factor of two costs little.
#pragma once

#include <algorithm>
#include <limits>

#include "engine/engine.h"
#include "pattern/quadtree.h"

namespace life::odds {

/// Whether an engine gathers speed, and so is worth keeping while it is behind.
constexpr bool learns(EngineKind kind) { return kind == EngineKind::hash; }

/// The leader's generations a second beyond which an engine is not worth trying.
constexpr double top_pace(EngineKind kind) {
  return learns(kind) ? std::numeric_limits<double>::infinity() : 2e7;
}

inline Seconds load_time(EngineKind kind, const World& world) {
  if (kind == EngineKind::dense) return Seconds(1e-9 * quadtree::bytes_for(world.grid.size(), 1));
  const quadtree::LeafCount leaves = quadtree::count_leaves(world.pattern);
  if (kind == EngineKind::hash) return Seconds(1e-6 * leaves.distinct);
  const quadtree::NodeRef& root = quadtree::Access::root(world.pattern);
  const bool near_the_end = root && root->level >= quadtree::coordinate_level;
  return near_the_end ? Seconds::max() : Seconds(3e-6 * leaves.expanded);
}

/// Whether to start on this engine, rather than the sparse one.
inline bool starts_ahead(EngineKind kind, const World& world) {
  const Seconds own = load_time(kind, world);
  const Seconds sparse = load_time(EngineKind::sparse, world);
  // A grid that is small or well filled; a pattern that is large and made of repeated parts.
  if (kind == EngineKind::dense) return own < Seconds(5e-5) || own < 2 * sparse;
  return sparse > Seconds(2e-3) && 12 * own < sparse;
}

/// The time that a trial may take. The leader's times are what it has spent, and its forecast.
inline Seconds allowance(EngineKind kind, Seconds had, Seconds leader_had, Seconds leader_needs) {
  // The dense and sparse engines show their pace at once.
  if (!learns(kind)) return std::min(leader_had, leader_needs) / 16;

  // HashLife starts slowly, and may end a million times faster. In all it gets a share of the
  // leader's whole run, which is then the most that is lost; and of a short run, more.
  constexpr Seconds unnoticed(0.008);
  const Seconds whole_run = leader_had + leader_needs;
  const Seconds share = std::max(whole_run / 5, std::min(unnoticed, whole_run / 2));
  // That run may be endless, so after a fair start it keeps in step with the leader.
  constexpr Seconds fair_start(0.5);
  return std::min(share, std::max(2 * leader_had, fair_start)) - had;
}

struct Headcount {
  Count generation;
  Count population;
};

/// A young soup loses a sixth of its cells whenever its age doubles, and HashLife can learn nothing
/// from it yet. Once it has burnt out, its age leaps.
inline bool is_burning_out(const Headcount& before, const Headcount& now) {
  const bool leapt = now.generation > (4 * before.generation) + 1000;
  return !leapt && 10 * now.population < 9 * before.population;
}

/// How many times sooner a challenger must be set to finish. HashLife's pace is uneven, and it
/// gets the benefit of the doubt.
constexpr double margin(EngineKind leader, EngineKind challenger) {
  if (learns(challenger)) return 0.8;
  return learns(leader) ? 3 : 1.2;
}

}  // namespace life::odds
