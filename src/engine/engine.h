// The interface that every engine provides. Files, drawing and analysis are written once, on top of
// it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "base/non_copyable.h"
#include "base/progress.h"
#include "base/stopwatch.h"
#include "life/simulation.h"

namespace life {

/// Holds the cells of one world, and computes their later generations.
class Engine : public Interface {
 public:
  /// Runs until `generations` more are done, or until the watch asks for a stop, which must be
  /// noticed well within a second. However this ends, and whenever it calls the watch, the cells
  /// are those of a whole generation. Throws MemoryLimitError if the pattern outgrows its memory.
  virtual void advance(const Count& generations, const Watch& watch) = 0;
  /// Returns the number of generations done since the engine was made.
  [[nodiscard]] virtual Count elapsed() const = 0;

  /// Returns the population, as `World::population` counts it. The default takes a whole snapshot,
  /// and counts every state but 0.
  [[nodiscard]] virtual Count population() const { return snapshot({}).population(); }
  /// Returns the smallest box around the cells, or none if there are no cells. The default takes a
  /// whole snapshot.
  [[nodiscard]] virtual std::optional<Bounds> bounds() const { return snapshot({}).bounds(); }
  /// Returns a copy of the cells in a region, or of all the cells if no region is given.
  [[nodiscard]] virtual Pattern snapshot(std::optional<Box> region) const = 0;
  /// Returns what is doing the work at present.
  [[nodiscard]] virtual EngineInfo info() const = 0;
  /// Returns roughly how many bytes the engine holds.
  [[nodiscard]] virtual std::uint64_t memory_used() const = 0;
};

/// Wraps an engine that is not in the registry, such as the cluster's. `setting` gives the rule,
/// the grid and the first generation; its pattern is ignored.
inline Simulation simulation_on(std::unique_ptr<Engine> engine, World setting) {
  return {std::move(setting), std::move(engine)};
}

/// Returns a watch for one part of an engine's `advance` by `generations`, which ends at `goal`. It
/// passes on the stop, and reports the progress of the whole. The arguments must outlive it.
inline Watch watch_towards(const Count& goal, const Count& generations, const Engine& engine,
                           const Watch& whole) {
  return {.stop = whole.stop, .progress = [&](double /*of_the_part*/) {
            if (whole.progress)
              whole.progress(share_of(generations - (goal - engine.elapsed()), generations));
          }};
}

/// Returns an estimate of the time for a snapshot of all the cells, for use until one is timed.
inline Seconds guess_snapshot_time(const Engine& engine) {
  return Seconds(5e-6 + (1e-9 * static_cast<double>(engine.memory_used())));
}

/// The threads, instruction set and bytes that an engine may use. These are the RunOptions, with
/// every default filled in.
struct Resources {
  unsigned threads = 1;
  Simd simd = Simd::scalar;
  std::uint64_t memory = 0;

  /// Returns the bytes that a growing engine may fill. The rest is left for the program itself.
  [[nodiscard]] std::size_t working_memory() const {
    constexpr std::uint64_t program = std::uint64_t{12} << 20;
    const std::uint64_t bytes = memory - std::min(memory / 2, program + (memory / 32));
    return static_cast<std::size_t>(std::min<std::uint64_t>(bytes, SIZE_MAX));
  }
};

/// How well an engine suits the cells of a world whose rule and grid it supports.
enum class Fitness : std::uint8_t {
  unable,  ///< It cannot run them, because they include the walls of a History rule.
  poor,    ///< It runs them only if no other engine is good.
  good,
};

/// Describes a kind of engine: what it can run, what it costs, and how to make one. registry.h
/// lists them all.
///
/// The members from `load_time` on are for the auto engine. They only decide which engine starts a
/// run and when another is worth a trial, so an estimate that is out by half costs little.
struct EngineType {
  EngineKind kind;
  std::string_view name;     ///< The name that users give and see.
  std::string_view alias{};  ///< Another name that is accepted, but never shown.
  /// Returns null if the engine can run this rule on this grid. Otherwise it returns the reason, as
  /// the end of a sentence that begins "the dense engine".
  const char* (*why_unsupported)(const Rule&, const Grid&);
  /// Returns how well the engine suits a world that it supports.
  Fitness (*fitness)(const World&) = [](auto&) { return Fitness::good; };
  /// Returns the bytes that the engine needs from the outset, with room for a full pattern going in
  /// or out. The default suits an engine that takes memory only as the pattern calls for it.
  double (*memory_needed)(const Rule&, const Grid&, const Resources&) = [](auto&, auto&, auto&) {
    return 0.0;
  };
  /// Makes an engine that holds a world which it supports. Throws ResourceError if that cannot fit.
  std::unique_ptr<Engine> (*load)(const World&, const Resources&);
  /// Whether the engine can hold cells beyond 64-bit coordinates.
  bool reaches_beyond_64_bits = false;

  /// Returns an estimate of the time that `load` takes.
  Seconds (*load_time)(const World&);
  /// Weights the load time by what it says about the engine's speed on that world. The engine with
  /// the lowest result starts a run.
  Seconds (*start_cost)(Seconds load_time) = [](Seconds time) { return time; };
  /// Whether the engine might be the fastest on a world's present cells. If not, it has no trial.
  bool (*is_promising)(const World&) = [](auto&) { return true; };
  /// The most generations a second that the engine can reach, so it is not tried against a faster
  /// one. The default suits an engine that computes every generation, at 50 ns or more each.
  double top_speed = 2e7;
  /// Whether the engine memoises its work, and so gathers speed. Such an engine is kept while it
  /// is behind, and gets longer trials.
  bool learns = false;
  /// Whether the engine is so slow that it is chosen only if no other supports the rule and grid.
  bool is_last_resort = false;
};

/// The `EngineType::load` of an engine that is constructed from a world and its resources.
template <class Kind>
std::unique_ptr<Engine> load_engine(const World& world, const Resources& resources) {
  return std::make_unique<Kind>(world, resources);
}

}  // namespace life
