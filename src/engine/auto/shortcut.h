#pragma once

#include "engine/engine.h"

namespace life {

/// An engine for a finite grid that skips whole periods, once its cells have repeated.
std::unique_ptr<Engine> with_shortcut(std::unique_ptr<Engine> engine, const Grid& grid);

}  // namespace life
