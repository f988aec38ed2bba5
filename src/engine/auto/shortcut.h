#pragma once

#include "engine/engine.h"

namespace life {

/// An engine for a finite grid that skips whole periods, once its cells have repeated.
std::unique_ptr<Engine> with_shortcut(std::unique_ptr<Engine> engine, const World& start,
                                      const Resources& resources);

/// An engine for a tube or a strip that skips whole periods, once each part of its pattern has
/// repeated, perhaps moved.
std::unique_ptr<Engine> with_drift_skipping(const EngineType& type, const World& start,
                                            const Resources& resources);

}  // namespace life
