// Compares an engine with a trusted one, on random rules and patterns.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/support.h"

namespace life {

/// Returns B3/S23 half of the time, and otherwise any birth/survival rule without B0. Call it
/// inside a property.
Rule draw_rule_for_plane();
/// Returns one to three small soups within `room`, which often touch its edges. Call it inside a
/// property.
Pattern draw_patches(Box room);

/// Advances by each step in turn, on every instruction set. Returns a description of how the cells,
/// population or bounds first differ from those of the `oracle` engine, or "" if they never do.
std::string disagreement(const World& start, const std::vector<std::int64_t>& steps,
                         RunOptions options, EngineKind oracle = EngineKind::reference);
/// Fails the present property if there is a `disagreement`.
void require_agreement(const World& start, const std::vector<std::int64_t>& steps,
                       const RunOptions& options, EngineKind oracle = EngineKind::reference);

}  // namespace life
