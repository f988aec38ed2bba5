// The marking half of HashLife's mark-compact garbage collection. compactor.h is the other half.
#pragma once

#include <span>

#include "engine/hash/compactor.h"

namespace life::hash {

/// The outcome of marking.
struct MarkResult {
  Survivors survivors;
  Usage needed;  ///< The nodes that the root, the pinned nodes and their futures cannot do without.
};

/// Marks the nodes that are worth keeping, and has the arena keep room for a snapshot of `root`.
/// The pinned nodes are those from which an unfinished step can be resumed.
MarkResult mark_survivors(Arena& arena, const Quad& root, std::span<const NodeId> pinned,
                          const Poll& poll);

}  // namespace life::hash
