// A stand-in for an engine that has been freed.
#pragma once

#include <utility>

#include "engine/engine.h"
#include "life/error.h"
#include "world/live_cells.h"

namespace life {

/// An Engine that stores a pattern but cannot step. It stands in while engines are swapped, so that
/// a failed load loses nothing. Advancing it throws MemoryLimitError.
class SnapshotOnlyEngine final : public Engine {
 public:
  /// Holds these cells of a world with this rule. `meant_for` is the engine that `info` reports.
  SnapshotOnlyEngine(Pattern cells, const Rule& rule, EngineKind meant_for,
                     const Resources& resources)
      : cells_(std::move(cells)),
        counted_(counted_states(rule)),
        meant_for_(meant_for),
        resources_(resources) {}

  void advance(const Count& generations, const Watch& /*watch*/) override {
    if (generations > 0) throw MemoryLimitError("the pattern", resources_.memory);
  }

  [[nodiscard]] Count elapsed() const override { return 0; }
  [[nodiscard]] Count population() const override {
    return counted_cells(cells_, counted_).population();
  }
  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override {
    return region ? cells_.clipped(*region) : cells_;
  }
  [[nodiscard]] EngineInfo info() const override { return {meant_for_, resources_.simd}; }
  [[nodiscard]] std::uint64_t memory_used() const override { return 0; }

 private:
  Pattern cells_;
  Counted counted_;
  EngineKind meant_for_;
  Resources resources_;
};

}  // namespace life
