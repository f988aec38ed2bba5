// What every engine provides. Files, drawing and analysis are written once, outside them.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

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
  /// within a second. However it ends, the cells are those of a whole generation.
  virtual void advance(const Count& generations, const Watch& watch) = 0;
  /// The generations done since the engine was made.
  [[nodiscard]] virtual Count elapsed() const = 0;

  [[nodiscard]] virtual Count population() const = 0;
  [[nodiscard]] virtual std::optional<Bounds> bounds() const = 0;
  /// The cells in a region, or all of them.
  [[nodiscard]] virtual Pattern snapshot(std::optional<Box> region) const = 0;
  [[nodiscard]] virtual EngineInfo info() const = 0;
};

/// RunOptions with every default filled in.
struct Resources {
  unsigned threads = 1;
  Simd simd = Simd::scalar;
  std::uint64_t memory = 0;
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

}  // namespace life
