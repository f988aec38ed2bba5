#pragma once

#include <span>

#include "engine/hash/compactor.h"

namespace life::hash {

struct MarkResult {
  Survivors survivors;
  Usage needed;  ///< by the root, and by the pinned nodes and their futures
};

/// RankedBitset the nodes that are worth keeping, and has the arena keep room for a snapshot of
/// `root`.
MarkResult mark_survivors(Arena& arena, const Quad& root, std::span<const NodeId> pinned,
                          const Poll& poll);

}  // namespace life::hash
