// Engines that wrap another, and skip ahead once the cells have been proved to repeat.
#pragma once

#include <functional>

#include "engine/engine.h"

namespace life {

/// Makes the engine that does the stepping. It is called again after a skip that moves cells.
using EngineLoader = std::function<std::unique_ptr<Engine>(const World&)>;

/// Returns an engine that skips whole periods. On a finite grid it does so once the cells have
/// repeated, and on a tube or a strip once each part of the pattern has, perhaps moved.
std::unique_ptr<Engine> with_period_skipping(const EngineLoader& load, const World& start,
                                             const Resources& resources);

}  // namespace life
