#pragma once

#include <array>

#include "engine/engine.h"

namespace life {

using Rivals = std::array<const EngineType*, 2>;

/// An engine that is, at each stage of a run, whichever of two measures faster.
std::unique_ptr<Engine> race(Rivals rivals, const World& world, const Resources& resources);

}  // namespace life
