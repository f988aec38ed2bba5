// What every engine provides. Files, drawing and analysis are written once, outside them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "base/progress.h"
#include "base/stopwatch.h"
#include "life/simulation.h"

namespace life {

class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  Engine(Engine&&) = delete;
  Engine& operator=(Engine&&) = delete;
  virtual ~Engine() = default;

  /// Goes on until `generations` more are done, or the watch says to stop, which it notices well
  /// within a second. However it ends, and whenever it calls the watch, the cells are those of a
  /// whole generation.
  virtual void advance(const Count& generations, const Watch& watch) = 0;
  /// The generations done since the engine was made.
  [[nodiscard]] virtual Count elapsed() const = 0;

  [[nodiscard]] virtual Count population() const = 0;
  [[nodiscard]] virtual std::optional<Bounds> bounds() const = 0;
  /// The cells in a region, or all of them.
  [[nodiscard]] virtual Pattern snapshot(std::optional<Box> region) const = 0;
  [[nodiscard]] virtual EngineInfo info() const = 0;
  /// Roughly, in bytes.
  [[nodiscard]] virtual std::uint64_t memory_used() const = 0;
};

/// For an engine that the library does not have. `setting` is the start, but for its cells.
inline Simulation simulation_on(std::unique_ptr<Engine> engine, World setting) {
  return {std::move(setting), std::move(engine)};
}

/// For a part of an engine's work: passes on the stop, and reports the whole's progress.
inline Watch watch_towards(const Count& goal, const Count& generations, const Engine& engine,
                           const Watch& whole) {
  return {.stop = whole.stop, .progress = [&](double /*of_the_part*/) {
            if (whole.progress)
              whole.progress(share_of(generations - (goal - engine.elapsed()), generations));
          }};
}

/// About what an engine takes to make a snapshot, before one has been timed.
inline Seconds guess_snapshot_time(const Engine& engine) {
  return Seconds(5e-6 + (1e-9 * static_cast<double>(engine.memory_used())));
}

/// RunOptions with every default filled in.
struct Resources {
  unsigned threads = 1;
  Simd simd = Simd::scalar;
  std::uint64_t memory = 0;

  /// What an engine that grows as it goes may fill. The rest is left for the program itself.
  [[nodiscard]] std::uint64_t working_memory() const {
    constexpr std::uint64_t program = std::uint64_t{12} << 20;
    return memory - std::min(memory / 2, program + (memory / 32));
  }
};

/// An engine before it has a world.
struct EngineType {
  EngineKind kind;
  /// Why it cannot run these; null if it can.
  const char* (*objection)(const Rule&, const Grid&);
  /// The bytes that it needs from the outset, a full pattern going in or out included.
  double (*memory_needed)(const Rule&, const Grid&, const Resources&);
  std::unique_ptr<Engine> (*load)(const World&, const Resources&);
};

/// The `memory_needed` of an engine that takes memory only as the pattern calls for it.
inline double grows_as_it_goes(const Rule&, const Grid&, const Resources&) { return 0; }

template <class Kind>
std::unique_ptr<Engine> load_engine(const World& world, const Resources& resources) {
  return std::make_unique<Kind>(world, resources);
}

}  // namespace life
