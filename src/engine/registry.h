// The table of all engines. A new engine defines an EngineType in its own file, and is listed here.
#pragma once

#include <array>

#include "engine/engine.h"

namespace life {

/// Each of these is defined in the folder of its name, except that the stream engine is in hash/.
extern const EngineType dense_engine, sparse_engine, hash_engine, stream_engine, tiled_engine,
    reference_engine;

/// All the engines. If two have the same start cost, the earlier one starts the run.
inline constexpr std::array engine_types{&dense_engine,  &sparse_engine, &hash_engine,
                                         &stream_engine, &tiled_engine,  &reference_engine};

}  // namespace life
