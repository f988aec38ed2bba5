// Running a world forward in time. Every engine, instruction set and number of threads gives the
// same cells.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "life/watch.h"
#include "life/world.h"

namespace life {

/// The algorithms that can compute generations.
enum class EngineKind : std::uint8_t {
  automatic,  ///< Uses whichever engine measures fastest, which may change during a run.
  dense,      ///< Computes every cell of a finite grid. It is the best for a busy grid.
  sparse,     ///< Computes only where cells change. It suits chaos on the plane, and huge grids.
  hash,       ///< HashLife, which suits regular patterns on the plane, over astronomic times.
  reference,  ///< Runs any rule, slowly and plainly. The others are tested against it.
  tiled,      ///< Runs Larger than Life, rule tables and the other families, on any grid.
  stream,  ///< StreamLife, which is HashLife for patterns with glider streams that pass each other.
};

/// The sets of vector instructions that the engines can use. `scalar` needs none.
enum class Simd : std::uint8_t { scalar, ssse3, sse4, avx2, avx512, neon, wasm };

/// Returns the name by which users choose an engine, such as "dense".
[[nodiscard]] std::string_view name(EngineKind engine);
/// Returns the name by which users choose an instruction set, such as "AVX2".
[[nodiscard]] std::string_view name(Simd simd);
/// Returns the engine of this name, ignoring case and punctuation, or throws InputError.
[[nodiscard]] EngineKind parse_engine(std::string_view name);
/// Returns the instruction set of this name, ignoring case and punctuation, or throws InputError.
[[nodiscard]] Simd parse_simd(std::string_view name);
/// Returns the instruction sets that this machine can run, the best first.
[[nodiscard]] std::vector<Simd> supported_simd();

/// How a world is run. These affect the time and the memory that it takes, but never the cells.
struct RunOptions {
  EngineKind engine = EngineKind::automatic;
  /// The most threads to use. The default is one for each core.
  std::optional<unsigned> threads{};
  /// The instruction set to use. The default is the best that the machine has.
  std::optional<Simd> simd{};
  /// The most bytes of memory to use. The default is half of what is available.
  std::optional<std::uint64_t> memory{};
};

/// The engine, instruction set and number of threads that are really doing the work.
struct EngineInfo {
  EngineKind engine = EngineKind::reference;
  Simd simd = Simd::scalar;
  unsigned threads = 1;
};

/// Throws what a Simulation would for this rule and grid: InputError if the engine cannot run them,
/// and MemoryLimitError if they cannot fit. It is instant, so call it before making a large start.
void check_runnable(const Rule& rule, const Grid& grid, const RunOptions& options = {});

class Engine;

/// A world that is being run. Use each Simulation from one thread at a time.
class Simulation {
 public:
  /// Starts a run. Move the world in, so that a large pattern is freed once the engine has it.
  /// Throws as `check_runnable` does, and throws InputError if a cell is outside the grid or in a
  /// state that the rule lacks.
  explicit Simulation(World world, const RunOptions& options = {});
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  Simulation(Simulation&&) noexcept;
  Simulation& operator=(Simulation&&) noexcept;
  ~Simulation();

  /// Replaces the world, and keeps the options. Throws as the constructor does.
  void restart(World world);

  /// Runs this many generations, and returns how many were completed, which is fewer if the watch
  /// stops it. Even after a stop or an exception, the simulation stands at a whole generation.
  Count advance(const Count& generations, const Watch& watch = {});

  /// Returns the present generation, which counts on from that of the starting world.
  [[nodiscard]] Count generation() const;
  /// Returns the population, as `World::population` counts it.
  [[nodiscard]] Count population() const;
  /// Returns the smallest box around the cells, or none if there are no cells.
  [[nodiscard]] std::optional<Bounds> bounds() const;
  /// Returns the cells within a box.
  [[nodiscard]] Pattern pattern(Box region) const;
  /// Returns the present world, with a copy of all its cells.
  [[nodiscard]] World world() const;
  /// Returns what is doing the work at present.
  [[nodiscard]] EngineInfo info() const;

 private:
  friend Simulation simulation_on(std::unique_ptr<Engine> engine, World setting);
  Simulation(World setting, std::unique_ptr<Engine> engine);

  RunOptions options_;
  World setting_;  // The starting world without its cells, which the engine holds.
  std::unique_ptr<Engine> engine_;
};

/// Returns the world as it is this many generations later. A short run of a small pattern takes
/// only microseconds. Throws as a Simulation does, and throws Cancelled if it is stopped.
[[nodiscard]] World evolve(World start, const Count& generations, const RunOptions& options = {},
                           const Watch& watch = {});

}  // namespace life
