#pragma once

#include <span>

#include "engine/hash/packer.h"

namespace life::hash {

struct Verdict {
  Survivors survivors;
  Usage needed;  ///< by the root, and by the pinned nodes and their futures
};

/// Marks the nodes that are worth keeping, and has the arena keep room for a snapshot of `root`.
Verdict choose_survivors(Arena& arena, const Quad& root, std::span<const NodeId> pinned,
                         const Poll& poll);

}  // namespace life::hash
