// What a race knows of each engine beforehand. These figures only decide which one starts and when
// the other is worth a trial, so being out by a factor of two costs little.
#pragma once

#include <algorithm>
#include <limits>

#include "core/quadtree.h"
#include "engine/engine.h"

namespace life::odds {

/// The generations a second beyond which an engine is not worth trying.
constexpr double top_pace(EngineKind kind) {
  return kind == EngineKind::hash ? std::numeric_limits<double>::infinity() : 2e7;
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

/// The time that a trial may take, given the run's so far and the leader's for the rest.
/// HashLife starts slowly and may end a million times faster, so it gets much; the others show
/// their pace at once.
inline Seconds allowance(EngineKind challenger, Seconds spent, Seconds to_come) {
  if (challenger != EngineKind::hash) return std::min(spent, to_come) / 16;
  constexpr Seconds unnoticed(0.008);
  constexpr Seconds fair_start(0.2);
  const Seconds earned = std::min(std::max(spent, fair_start), to_come / 32);
  return spent > 6 * unnoticed ? earned : std::max(earned, std::min(unnoticed, to_come / 2));
}

/// How many times the leader's pace a challenger needs. HashLife's pace is uneven and tends to
/// rise, the more so with far to go, and it forgets all that it has learnt when it is dropped.
constexpr double margin(EngineKind leader, EngineKind challenger, Seconds spent, Seconds to_come) {
  if (challenger == EngineKind::hash) return to_come > 64 * spent ? 0.35 : 0.8;
  return leader == EngineKind::hash ? 3 : 1.2;
}

}  // namespace life::odds
