// Comparing an engine with the reference.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/support.h"

namespace life {

/// Inside a property: B3/S23 half of the time, else any birth/survival rule without B0.
Rule draw_rule_for_plane();
/// Inside a property: one to three small soups within `room`, which often touch its edges.
Pattern draw_patches(Box room);

/// Advances by each step in turn, on every instruction set, and says how the cells, population or
/// bounds first differ from those of the `oracle` engine. Empty if they never do.
std::string disagreement(const World& start, const std::vector<std::int64_t>& steps,
                         RunOptions options, EngineKind oracle = EngineKind::reference);
/// The same, inside a property.
void require_agreement(const World& start, const std::vector<std::int64_t>& steps,
                       const RunOptions& options, EngineKind oracle = EngineKind::reference);

}  // namespace life
