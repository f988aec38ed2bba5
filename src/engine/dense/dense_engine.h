#pragma once

#include "engine/engine.h"

namespace life {

extern const EngineType dense_engine;

}  // namespace life
