// Running a world. Every engine, instruction set and number of threads gives the same cells.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "life/watch.h"
#include "life/world.h"

namespace life {

enum class EngineKind : std::uint8_t {
  automatic,  ///< whichever measures fastest, which may change during a run
  dense,      ///< for busy, finite grids
  sparse,     ///< for chaos on the plane, and for huge grids that are mostly empty
  hash,       ///< HashLife, for regular patterns on the plane and astronomic times
  reference,  ///< slow and plain: the others are tested against it
};

/// Instruction sets.
enum class Simd : std::uint8_t { scalar, ssse3, sse4, avx2, avx512, neon };

[[nodiscard]] std::string_view name(EngineKind engine);
[[nodiscard]] std::string_view name(Simd simd);
/// Both ignore case and punctuation, and throw InputError for an unknown name.
[[nodiscard]] EngineKind parse_engine(std::string_view name);
[[nodiscard]] Simd parse_simd(std::string_view name);
/// The instruction sets that this machine can run, the best first.
[[nodiscard]] std::vector<Simd> supported_simd();

struct RunOptions {
  EngineKind engine = EngineKind::automatic;
  std::optional<unsigned> threads{};      ///< the most to use; unset: every core
  std::optional<Simd> simd{};             ///< unset: the best
  std::optional<std::uint64_t> memory{};  ///< bytes; unset: half of what is available
};

/// What is really doing the work.
struct EngineInfo {
  EngineKind engine = EngineKind::reference;
  Simd simd = Simd::scalar;
  unsigned threads = 1;
};

/// Throws what a Simulation would for this rule and grid: InputError if the engine cannot run
/// them, MemoryLimitError if they cannot fit. It is instant, so ask before making a large start.
void check_runnable(const Rule& rule, const Grid& grid, const RunOptions& options = {});

class Engine;

/// A world in motion. Use one from one thread at a time.
class Simulation {
 public:
  /// Move the world in, and a large start is freed once the engine has it. Throws InputError if
  /// a cell is outside the grid or in a state that the rule lacks.
  explicit Simulation(World world, const RunOptions& options = {});
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  Simulation(Simulation&&) noexcept;
  Simulation& operator=(Simulation&&) noexcept;
  ~Simulation();

  /// Goes on from another world, with the same options.
  void restart(World world);

  /// Returns the generations completed: fewer if stopped, but never half of one. After an
  /// exception too, the simulation stands at a whole generation.
  Count advance(const Count& generations, const Watch& watch = {});

  [[nodiscard]] Count generation() const;
  [[nodiscard]] Count population() const;
  [[nodiscard]] std::optional<Bounds> bounds() const;
  /// The cells within a box.
  [[nodiscard]] Pattern pattern(Box region) const;
  [[nodiscard]] World world() const;
  [[nodiscard]] EngineInfo info() const;

 private:
  friend Simulation simulation_on(std::unique_ptr<Engine> engine, World setting);
  Simulation(World setting, std::unique_ptr<Engine> engine);

  RunOptions options_;
  World setting_;  // all but the cells, which the engine has; its generation is the start's
  std::unique_ptr<Engine> engine_;
};

/// The world, so many generations later.
[[nodiscard]] World evolve(World start, const Count& generations, const RunOptions& options = {});

}  // namespace life
