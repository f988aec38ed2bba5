#pragma once

#include "engine/engine.h"

namespace life {

extern const EngineType sparse_engine;

}  // namespace life
