// Engines that wrap another, and skip ahead once the cells have been proved to repeat.
#pragma once

#include <functional>

#include "engine/engine.h"

namespace life {

/// Makes the engine that does the stepping. It is called again after a skip that moves cells.
using EngineLoader = std::function<std::unique_ptr<Engine>(const World&)>;

/// Returns an engine for a finite grid that skips whole periods, once its cells have repeated.
std::unique_ptr<Engine> with_cycle_skipping(const EngineLoader& load, const World& start,
                                            const Resources& resources);

/// Returns an engine for a tube or a strip that skips whole periods, once each part of its pattern
/// has repeated, perhaps moved.
std::unique_ptr<Engine> with_drift_skipping(const EngineLoader& load, const World& start,
                                            const Resources& resources);

}  // namespace life
