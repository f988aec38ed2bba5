// The pattern is run for twice as long in each round. A round may end the search in three ways:
//
//  - the whole pattern repeats (cycle.cpp), however large it is and in any rule;
//  - it falls into objects that never meet again (objects/ash.h), though some are flying apart;
//  - it grows in the same way in each period (objects/growth.h).
//
// Populations suggest which periods to try, and cells decide.
#include "analysis/identify/fate.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "analysis/identify/cycle_objects.h"
#include "analysis/objects/growth.h"
#include "analysis/objects/rhythm.h"
#include "base/progress.h"
#include "life/cycle.h"
#include "life/error.h"
#include "system/memory.h"

namespace life {
namespace {

using namespace objects;

/// Generations between samples. It is the sparse engine's step, and a glider's period.
constexpr std::int64_t stride = 4;
constexpr std::int64_t most_listed_cells = 2'000'000;

std::int64_t small(const Count& count) { return count.to_int64().value_or(0); }

// The memory is divided: half for the run, a quarter for trial runs and a quarter for lists.
RunOptions with_memory(RunOptions options, std::uint64_t memory) {
  options.memory = memory;
  return options;
}

class Investigation {
 public:
  Investigation(const World& world, const FateSearch& search, const RunOptions& options,
                std::uint64_t memory, const Watch& watch)
      : start_(world),
        search_(search),
        limit_(small(std::min(search.limit, Count(1) << 60))),
        run_memory_(memory / 2),
        trial_options_(with_memory(options, memory / 4)),
        watch_{watch.stop,
               [this, &watch](double /*of_the_leg*/) {
                 if (watch.progress) watch.progress(std::min(share_of(age(), limit_), 1.0));
               }},
        simulation_(world, with_memory(options, run_memory_)),
        catalogue_(world.rule, {.memory = memory / 4, .stop = watch.stop}) {}

  Identity run() {
    if (start_.grid.is_finite()) {
      std::optional<Identity> found = find_cycle_from_start(limit_);
      return found ? *std::move(found) : unknown();
    }
    const Count most_cells = std::max<Count>(search_.most_cells, 4 * start_.pattern.population());
    for (std::int64_t goal = std::min<std::int64_t>(32, limit_);;
         goal = std::min(2 * goal, limit_)) {
      if (std::optional<Identity> found = look_until(goal)) return *std::move(found);
      const bool is_exploding = simulation_.population() > most_cells;
      if (is_exploding || goal == limit_) return unknown(is_exploding && goal < limit_);
      last_round_ = {simulation_.generation(), simulation_.population()};
    }
  }

 private:
  [[nodiscard]] std::int64_t age() const {
    return small(simulation_.generation() - start_.generation);
  }

  [[nodiscard]] Identity unknown(bool is_exploding = false) const {
    Identity identity{.generation = simulation_.generation(),
                      .population = simulation_.population(),
                      .is_exploding = is_exploding};
    if (age() > 0) identity.earlier.push_back({start_.generation, start_.pattern.population()});
    if (last_round_) identity.earlier.push_back(*last_round_);
    return identity;
  }

  void advance(Simulation& simulation, std::int64_t generations) const {
    if (watch_.stop.stop_requested() || simulation.advance(generations, watch_) < generations)
      throw Cancelled("the search was stopped");
  }

  [[nodiscard]] bool can_list_cells() const {
    return has_objects(start_.rule) && simulation_.population() <= most_listed_cells &&
           simulation_.bounds().value_or(Bounds{}).to_box();
  }

  /// Throws MemoryLimitError unless there is room to list the pattern's cells.
  void require_room_to_list(const Pattern& pattern) const {
    constexpr std::size_t bytes_per_cell = 3 * sizeof(Cell);  // while the list grows
    catalogue_.budget().require(static_cast<std::size_t>(small(pattern.population())) *
                                bytes_per_cell);
  }

  [[nodiscard]] Cells cells_in(const Pattern& pattern) const {
    require_room_to_list(pattern);
    return pattern.cells();
  }

  std::optional<Identity> look_until(std::int64_t goal) {
    // The search for a repeat of the whole pattern is the slowest test, so it waits until then.
    constexpr std::int64_t young = 1 << 15;
    const bool may_repeat = rounds_of_spreading_ < 4 && !search_.is_for_census;
    const bool seeks_cycle =
        may_repeat && (goal > young || !start_.grid.is_plane() || !can_list_cells());
    if (!seeks_cycle) {
      advance(simulation_, goal - age());
    } else if (std::optional<Identity> found = find_cycle(simulation_, goal - age(), run_memory_)) {
      return found;
    }
    note_spreading();
    if (!start_.grid.is_plane() || !can_list_cells()) return std::nullopt;

    constexpr std::int64_t usual_periods = 32;
    constexpr std::int64_t quickly_sifted = 5000;
    const World now = simulation_.world();
    const std::int64_t most_cells_counted = search_.is_for_census ? 16'000'000 : 50'000'000;
    const auto sample = [&] {
      return populations(now.pattern, goal / 4 / stride, stride, most_cells_counted);
    };
    std::vector<std::int64_t> series;
    if (now.pattern.population() > quickly_sifted && goal < limit_) series = sample();
    if (!is_rising(series)) {
      if (const std::optional<Ash> ash =
              settled_ash(cells_in(now.pattern), catalogue_, usual_periods))
        return of_ash(*ash);
    }
    if (series.empty()) series = sample();
    const std::size_t evidence = std::max<std::size_t>(series.size() / 3, 2);
    if (const std::optional<std::size_t> period = rising_period(series, evidence))
      return of_growth(cells_in(now.pattern), static_cast<std::int64_t>(*period) * stride);
    if (const std::optional<std::size_t> period = steady_period(series, evidence)) {
      // A population may repeat several times in a period.
      const std::int64_t longest = 8 * static_cast<std::int64_t>(*period) * stride;
      if (const std::optional<Ash> ash = settled_ash(cells_in(now.pattern), catalogue_, longest))
        return of_ash(*ash);
      Simulation trial(now, trial_options_);
      return find_cycle(trial, std::min(longest, limit_ - goal), trial_options_.memory);
    }
    return goal == limit_ && may_repeat && !seeks_cycle ? find_cycle_from_start(limit_)
                                                        : std::nullopt;
  }

  void note_spreading() {
    const Bounds box = simulation_.bounds().value_or(Bounds{});
    const Count extent = box.width + box.height;
    const bool spreads = 2 * extent > 3 * std::exchange(extent_, extent);
    rounds_of_spreading_ = spreads ? rounds_of_spreading_ + 1 : 0;
  }

  std::optional<Identity> find_cycle(Simulation& simulation, std::int64_t generations,
                                     std::optional<std::uint64_t> memory) {
    if (!advance_until_repeat(simulation, generations, watch_, memory)) return std::nullopt;
    return find_cycle_from_start(small(simulation.generation() - start_.generation));
  }

  std::optional<Identity> find_cycle_from_start(std::int64_t generations) {
    if (age() > 0) simulation_.restart(start_);
    const std::optional<Cycle> cycle =
        advance_until_repeat(simulation_, generations, watch_, run_memory_);
    return cycle ? std::optional(of_cycle(*cycle)) : std::nullopt;
  }

  /// For side trips, whose steps are too short for HashLife.
  [[nodiscard]] Simulation trial_of(const Pattern& pattern) const {
    RunOptions options = trial_options_;
    if (options.engine == EngineKind::automatic) options.engine = EngineKind::sparse;
    return Simulation({.pattern = pattern, .rule = start_.rule}, options);
  }

  /// It ends early once they add up to `budget`.
  [[nodiscard]] std::vector<std::int64_t> populations(
      const Pattern& pattern, std::int64_t samples, std::int64_t apart,
      std::int64_t budget = std::numeric_limits<std::int64_t>::max()) const {
    Simulation trial = trial_of(pattern);
    std::vector<std::int64_t> series;
    for (; samples > 0 && budget > 0; --samples, advance(trial, apart))
      budget -= series.emplace_back(small(trial.population()));
    return series;
  }

  /// For one that repeats as a whole, and is not empty.
  void classify(Identity& identity, const Pattern& pattern, std::int64_t period, Offset shift) {
    identity.period = period;
    identity.kind = Fate::settles;
    if (identity.generation != start_.generation) return;
    identity.shift = shift;
    const bool moves = shift != Offset{};
    identity.kind = period == 1 ? Fate::still_life : Fate::oscillator;
    if (moves) identity.kind = Fate::spaceship;
    if (!has_objects(start_.rule)) return;
    const Object* whole =
        can_list_cells() ? catalogue_.find(cells_in(pattern), period).object : nullptr;
    if (whole != nullptr && whole->period() == period && whole->shift == shift) {
      identity.apgcode = catalogue_.apgcode(*whole);
    } else if (start_.grid.is_plane()) {
      identity.apgcode = oversized_code(period, moves, identity.population);
    }
  }

  // The simulation stands at the end of the cycle's first period.
  Identity of_cycle(const Cycle& cycle) {
    Identity identity{
        .kind = Fate::dies, .generation = cycle.settles_at, .population = simulation_.population()};
    if (identity.population == 0 && !start_.rule.births_from_nothing()) return identity;
    const Pattern pattern = simulation_.world().pattern;
    classify(identity, pattern, small(cycle.period), cycle.shift);
    identity.unnamed_cells = identity.population;
    if (can_list_cells()) {
      require_room_to_list(pattern);
      CycleObjects found = objects_in_cycle(simulation_, cycle, catalogue_, watch_);
      identity.objects = std::move(found.objects);
      identity.unnamed_cells = std::move(found.unnamed_cells);
    }
    if (search_.is_for_census && identity.unnamed_cells > 0)
      ++identity.objects[oversized_code(small(cycle.period), cycle.shift != Offset{},
                                        identity.unnamed_cells)];
    return identity;
  }

  std::optional<Identity> of_ash(const Ash& ash) {
    Identity identity{.kind = ash.empty() ? Fate::dies : Fate::settles};
    catalogue_.count(ash, identity.objects);
    if (search_.is_for_census) return identity;

    std::int64_t period = 1;
    for (const Placed& placed : ash) {
      const std::int64_t factor =
          placed.object->period() / std::gcd(period, placed.object->period());
      if (period > std::max<std::int64_t>(limit_, 1) / factor) return std::nullopt;
      period *= factor;
    }
    const World now = simulation_.world();
    const World settled = first_settled(ash);
    identity.generation = settled.generation;
    identity.population = settled.pattern.population();
    if (ash.empty()) return identity;
    identity.period = period;
    const Object& first = *ash.front().object;
    if (std::ranges::all_of(
            ash, [&](const Placed& placed) { return keep_pace(*placed.object, first); })) {
      const std::int64_t times = period / first.period();
      classify(identity, settled.pattern, period, {first.shift.dx * times, first.shift.dy * times});
    }
    if (settled.generation - start_.generation + period <= limit_) return identity;
    simulation_.restart(now);
    return std::nullopt;
  }

  static bool is_made_of(const Pattern& pattern, const Ash& ash, std::int64_t generation) {
    const Cells cells = cells_of(ash, generation);
    return pattern.population() == cells.size() && pattern.cells() == cells;
  }

  // The run and the ash, run backwards, agree from some generation on.
  World first_settled(const Ash& ash) {
    const std::int64_t now = age();
    const auto go_to = [&](const World& from, std::int64_t generation) {
      if (simulation_.generation() != from.generation) simulation_.restart(from);
      advance(simulation_, generation - age());
      return simulation_.world();
    };
    World settled = simulation_.world();
    World before = start_;
    std::int64_t low =
        now + last_disturbance(ash, start_.rule.table(), -now).value_or(-now - 1) + 1;
    for (std::int64_t high = now; low < high;) {
      const std::int64_t middle = std::midpoint(low, high);
      World world = go_to(before, middle);
      if (is_made_of(world.pattern, ash, middle - now)) {
        settled = std::move(world);
        high = middle;
      } else {
        before = std::move(world);
        low = middle + 1;
      }
    }
    return settled;
  }

  std::optional<Identity> of_growth(const Cells& cells, std::int64_t population_period) {
    const auto evolve = [&](const Cells& from, std::int64_t generations) {
      Simulation trial = trial_of(Pattern(from));
      advance(trial, generations);
      return cells_in(trial.world().pattern);
    };
    const auto chronicle = [&](const Cells& from, std::int64_t generations) {
      return populations(Pattern(from), generations, 1);
    };
    // An engine or its output may come back mirrored, or turned, before it comes back as it was.
    std::optional<Growth> growth;
    for (const int times : {1, 2, 4}) {
      std::optional<Growth> found =
          find_growth(cells, times * population_period, catalogue_, evolve, chronicle);
      if (found && (!growth || !found->may_include_output)) growth = std::move(found);
      if (growth && !growth->may_include_output) break;
    }
    if (!growth) return std::nullopt;
    Identity identity{.kind = Fate::grows,
                      .generation = simulation_.generation(),
                      .population = cells.size(),
                      .period = growth->period,
                      .shift = growth->shift,
                      .growth = growth->cells_a_period};
    if (growth->apgcodes.size() == 1) identity.apgcode = growth->apgcodes.front();
    if (!search_.is_for_census) return identity;
    for (const std::string& code : growth->apgcodes) ++identity.objects[code];
    catalogue_.count(growth->leftovers, identity.objects);
    return identity;
  }

  const World& start_;
  const FateSearch& search_;
  std::int64_t limit_;
  std::uint64_t run_memory_;
  RunOptions trial_options_;
  Watch watch_;
  Simulation simulation_;
  Catalogue catalogue_;
  std::optional<PopulationAt> last_round_;
  Count extent_;  // of the bounding box, after the last round
  int rounds_of_spreading_ = 0;
};

}  // namespace

Identity find_fate(const World& world, const FateSearch& search, const RunOptions& options,
                   const Watch& watch) {
  if (search.limit < 0) throw InputError("Life cannot be run backwards");
  const std::uint64_t memory = platform::memory_limit(options.memory);
  try {
    return Investigation(world, search, options, memory, watch).run();
  } catch (const MemoryLimitError&) {
    // The error names only a share of the limit that the caller gave.
    throw MemoryLimitError("identifying the pattern", memory);
  }
}

Identity identify(const World& world, const Count& limit, const RunOptions& options,
                  const Watch& watch) {
  return find_fate(world, {.limit = limit}, options, watch);
}

}  // namespace life
