#pragma once

#include "engine/engine.h"

namespace life {

extern const EngineType reference_engine;

}  // namespace life
