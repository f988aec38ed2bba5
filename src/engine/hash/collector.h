#pragma once

#include <span>

#include "engine/hash/store.h"

namespace life::hash {

/// Packs the arena with the nodes that are worth keeping, and gives `root` its new ids. Returns how
/// much of it is needed: by `root`, and by `pinned` and their futures. If `poll` throws, nothing
/// has changed.
Usage collect_garbage(Arena& arena, Quad& root, std::span<const NodeId> pinned, const Poll& poll);

}  // namespace life::hash
