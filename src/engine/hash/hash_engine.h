#pragma once

#include "engine/engine.h"

namespace life {

extern const EngineType hash_engine;

}  // namespace life
