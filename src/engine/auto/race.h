// The auto engine, which measures several engines against each other as a run goes on.
#pragma once

#include <functional>
#include <span>

#include "engine/engine.h"

namespace life {

/// Returns the time since some fixed moment.
using RaceClock = std::function<Seconds()>;

/// Returns an engine that is, at each stage of a run, whichever of these types measures fastest.
/// They must all support the world's rule and grid. Throws MemoryLimitError if none can hold it.
/// Tests pass a clock of their own.
std::unique_ptr<Engine> race(
    std::span<const EngineType* const> types, const World& world, const Resources& resources,
    RaceClock clock = [stopwatch = Stopwatch()] { return stopwatch.read(); });

}  // namespace life
