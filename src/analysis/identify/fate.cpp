// The search for a pattern's fate. It goes in rounds, each of which doubles the number of
// generations run so far. A round may end the search in three ways:
//
//  - the whole pattern repeats (cycle.cpp), however large it is and in any rule;
//  - it falls into objects that never meet again (objects/ash.h), though some are flying apart;
//  - it grows in the same way in each period (objects/growth.h).
//
// The populations only suggest which periods to try. Every answer comes from comparing cells.
#include "analysis/identify/fate.h"

#include <algorithm>
#include <limits>
#include <memory>
#include <numeric>
#include <utility>
#include <variant>

#include "analysis/identify/cycle_objects.h"
#include "analysis/objects/growth.h"
#include "analysis/objects/population_period.h"
#include "base/progress.h"
#include "life/cycle.h"
#include "life/error.h"
#include "system/memory.h"
#include "world/live_cells.h"

namespace life {
namespace {

using namespace objects;

/// The generations between samples of the population. It is both the sparse engine's step and a
/// glider's period.
constexpr std::int64_t stride = 4;
/// A pattern with more cells than this is not divided into objects.
constexpr std::int64_t max_listed_cells = 2'000'000;

std::int64_t as_int64(const Count& count) { return count.to_int64().value_or(0); }

// Returns the options with another memory limit. A search gives half of its memory to the main run,
// a quarter to trial runs, and a quarter to lists of cells.
RunOptions with_memory(RunOptions options, std::uint64_t memory) {
  options.memory = memory;
  return options;
}

/// How much work a search may do.
struct SearchLimits {
  Count generations;
  /// The search gives up above this population, or above four times the start's if that is more.
  std::int64_t population = 500'000;
  /// A round stops sampling populations once they add up to this.
  std::int64_t sampled_cells = 50'000'000;
  /// If this is false, a repeat of the whole pattern is sought only when the population repeats.
  bool always_seeks_cycle = true;
};

/// What a round can find: a repeat of the whole pattern, settled objects, or steady growth.
using Finding = std::variant<Cycle, Ash, Growth>;

/// Runs a pattern until it finds what becomes of it. The caller decides what to report about that.
class FateSearch {
 public:
  FateSearch(const World& world, const SearchLimits& limits, const RunOptions& options,
             std::uint64_t memory, const Watch& watch)
      : start_(world),
        limits_(limits),
        limit_(as_int64(std::min(limits.generations, Count(1) << 60))),
        run_memory_(memory / 2),
        trial_options_(with_memory(options, memory / 4)),
        watch_{watch.stop,
               [this, &watch](double /*fraction*/) {
                 if (watch.progress) watch.progress(std::min(share_of(age(), limit_), 1.0));
               }},
        simulation_(world, with_memory(options, run_memory_)) {
    if (has_objects(world.rule))
      cache_ = std::make_unique<ObjectCache>(require_moore(world.rule),
                                             MemoryBudget{memory / 4, watch.stop});
  }

  /// Does rounds until one finds something. Returns none if it reaches a limit first.
  std::optional<Finding> next() {
    if (start_.grid.is_finite()) return find_cycle_from_start(limit_);
    const Count max_cells = std::max<Count>(limits_.population, 4 * start_.pattern.population());
    while (true) {
      if (goal_) {
        is_exploding_ = *goal_ < limit_ && simulation_.population() > max_cells;
        if (is_exploding_ || goal_ == limit_) return std::nullopt;
        last_round_ = {simulation_.generation(), simulation_.population()};
      }
      goal_ = std::min(2 * goal_.value_or(16), limit_);
      if (std::optional<Finding> found = look_until(*goal_)) return found;
    }
  }

  /// Returns the cache of objects. The rule must have objects.
  ObjectCache& cache() { return *cache_; }

  /// Returns the report for when nothing was found.
  [[nodiscard]] Identity unknown() const {
    Identity identity{.generation = simulation_.generation(),
                      .population = simulation_.population(),
                      .is_exploding = is_exploding_};
    if (age() > 0) identity.earlier.push_back({start_.generation, start_.population()});
    if (last_round_) identity.earlier.push_back(*last_round_);
    return identity;
  }

  /// Returns the report on a cycle. The simulation must be at the end of the cycle's first period.
  Identity report(const Cycle& cycle) {
    Identity identity{
        .kind = Fate::dies, .generation = cycle.settles_at, .population = simulation_.population()};
    const Pattern pattern = simulation_.world().pattern;
    const bool can_revive =
        start_.rule.births_from_nothing() || (!pattern.empty() && cycle.period > 1);
    if (identity.population == 0 && !can_revive) return identity;
    classify(identity, pattern, as_int64(cycle.period), cycle.shift);
    identity.unnamed_cells = identity.population;
    if (can_list_cells()) {
      require_room_to_list(pattern);
      name_objects(identity, simulation_, cycle, *cache_, watch_);
    }
    return identity;
  }

  /// Returns the report on ash, with its period and the generation at which it settled. Returns
  /// none if a whole period after that does not fit within the limit.
  std::optional<Identity> report(const Ash& ash) {
    Identity identity{.kind = ash.empty() ? Fate::dies : Fate::settles};
    cache_->count(ash, identity.objects);

    std::int64_t period = 1;
    for (const PlacedObject& placed : ash) {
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
    if (std::ranges::all_of(ash, [&](const PlacedObject& placed) {
          return same_velocity(*placed.object, first);
        })) {
      const std::int64_t times = period / first.period();
      classify(identity, settled.pattern, period, {first.shift.dx * times, first.shift.dy * times});
    }
    if (settled.generation - start_.generation + period <= limit_) return identity;
    simulation_.restart(now);
    return std::nullopt;
  }

  /// Returns the report on a pattern that grows.
  [[nodiscard]] Identity report(const Growth& growth) const {
    return {.kind = Fate::grows,
            .generation = simulation_.generation(),
            .population = simulation_.population(),
            .period = growth.period,
            .shift = growth.shift,
            .growth = growth.cells_per_period,
            .apgcode = growth.apgcodes.size() == 1 ? growth.apgcodes.front() : ""};
  }

 private:
  /// Returns the number of generations that the main run has advanced.
  [[nodiscard]] std::int64_t age() const {
    return as_int64(simulation_.generation() - start_.generation);
  }

  void advance(Simulation& simulation, std::int64_t generations) const {
    if (watch_.stop.stop_requested() || simulation.advance(generations, watch_) < generations)
      throw Cancelled("the search was stopped");
  }

  /// Whether the pattern can be turned into a list of cells, and so be divided into objects.
  [[nodiscard]] bool can_list_cells() const {
    return cache_ && simulation_.population() <= max_listed_cells &&
           simulation_.bounds().value_or(Bounds{}).to_box();
  }

  /// Throws MemoryLimitError unless there is room to list the pattern's cells.
  void require_room_to_list(const Pattern& pattern) const {
    // A list needs three times its size while it grows.
    constexpr std::uint64_t bytes_per_cell = 3 * sizeof(Cell);
    cache_->budget().require(static_cast<std::uint64_t>(as_int64(pattern.population())) *
                             bytes_per_cell);
  }

  [[nodiscard]] Cells cells_in(const Pattern& pattern) const {
    require_room_to_list(pattern);
    return pattern.cells();
  }

  /// Does one round: advances to generation `goal` of the run, and returns what it finds.
  std::optional<Finding> look_until(std::int64_t goal) {
    // Searching for a repeat of the whole pattern is the slowest test, so it waits until generation
    // 32,768 if the other tests can be used.
    constexpr std::int64_t cycle_search_start = 1 << 15;
    const bool may_repeat = rounds_of_spreading_ < 4 && limits_.always_seeks_cycle;
    const bool seeks_cycle =
        may_repeat && (goal > cycle_search_start || !start_.grid.is_plane() || !can_list_cells());
    if (!seeks_cycle) {
      advance(simulation_, goal - age());
    } else if (std::optional<Cycle> found = find_cycle(simulation_, goal - age(), run_memory_)) {
      return found;
    }
    note_spreading();
    if (!start_.grid.is_plane() || !can_list_cells()) return std::nullopt;

    constexpr std::int64_t usual_periods = 32;
    constexpr std::int64_t quickly_split = 5000;
    const World now = simulation_.world();
    const auto sample = [&] {
      return populations(now.pattern, goal / 4 / stride, stride, limits_.sampled_cells);
    };
    // Dividing a large pattern into objects is slow, so that is skipped if its population is still
    // rising.
    std::vector<std::int64_t> series;
    if (now.pattern.population() > quickly_split && goal < limit_) series = sample();
    if (!is_rising(series)) {
      if (std::optional<Ash> ash = settled_ash(cells_in(now.pattern), *cache_, usual_periods))
        return ash;
    }
    if (series.empty()) series = sample();
    const std::size_t evidence = std::max<std::size_t>(series.size() / 3, 2);
    if (const std::optional<std::size_t> period = rising_period(series, evidence))
      return growth_of(cells_in(now.pattern), static_cast<std::int64_t>(*period) * stride);
    if (const std::optional<std::size_t> period = steady_period(series, evidence)) {
      // The population may repeat several times in one period of the cells.
      const std::int64_t longest = 8 * static_cast<std::int64_t>(*period) * stride;
      if (std::optional<Ash> ash = settled_ash(cells_in(now.pattern), *cache_, longest)) return ash;
      Simulation trial(now, trial_options_);
      return find_cycle(trial, std::min(longest, limit_ - goal), trial_options_.memory);
    }
    return goal == limit_ && may_repeat && !seeks_cycle ? find_cycle_from_start(limit_)
                                                        : std::nullopt;
  }

  /// Counts the consecutive rounds in which the bounding box grew by more than half. A pattern that
  /// keeps spreading is unlikely to repeat as a whole.
  void note_spreading() {
    const Bounds box = simulation_.bounds().value_or(Bounds{});
    const Count extent = box.width + box.height;
    const bool spreads = 2 * extent > 3 * extent_;
    rounds_of_spreading_ = spreads ? rounds_of_spreading_ + 1 : 0;
    extent_ = extent;
  }

  /// Looks for a repeat in the next generations of a run. If there is one, it runs again from the
  /// start to find where the cycle begins.
  std::optional<Cycle> find_cycle(Simulation& simulation, std::int64_t generations,
                                  std::optional<std::uint64_t> memory) {
    if (!advance_until_repeat(simulation, generations, watch_, memory)) return std::nullopt;
    return find_cycle_from_start(as_int64(simulation.generation() - start_.generation));
  }

  std::optional<Cycle> find_cycle_from_start(std::int64_t generations) {
    if (age() > 0) simulation_.restart(start_);
    return advance_until_repeat(simulation_, generations, watch_, run_memory_);
  }

  /// Returns a separate simulation for a trial run. Those take steps too short for HashLife, so the
  /// sparse engine is the default.
  [[nodiscard]] Simulation trial_of(const Pattern& pattern) const {
    RunOptions options = trial_options_;
    if (options.engine == EngineKind::automatic) options.engine = EngineKind::sparse;
    return Simulation({.pattern = pattern, .rule = start_.rule}, options);
  }

  /// Returns up to `samples` populations, `apart` generations apart. It stops early once they add
  /// up to `budget`.
  [[nodiscard]] std::vector<std::int64_t> populations(
      const Pattern& pattern, std::int64_t samples, std::int64_t apart,
      std::int64_t budget = std::numeric_limits<std::int64_t>::max()) const {
    Simulation trial = trial_of(pattern);
    std::vector<std::int64_t> series;
    while (std::ssize(series) < samples && budget > 0) {
      series.push_back(as_int64(trial.population()));
      budget -= series.back();
      advance(trial, apart);
    }
    return series;
  }

  /// Fills in the kind, period, shift and apgcode of a pattern that repeats as a whole, and is not
  /// empty.
  void classify(Identity& identity, const Pattern& pattern, std::int64_t period, Offset shift) {
    identity.period = period;
    identity.kind = Fate::settles;
    if (identity.generation != start_.generation) return;
    identity.shift = shift;
    const bool moves = shift != Offset{};
    identity.kind = period == 1 ? Fate::still_life : Fate::oscillator;
    if (moves) identity.kind = Fate::spaceship;
    if (!cache_) return;
    const Object* whole =
        can_list_cells() ? cache_->find(cells_in(pattern), period).object : nullptr;
    if (whole != nullptr && whole->period() == period && whole->shift == shift) {
      identity.apgcode = cache_->apgcode(*whole);
    } else if (start_.grid.is_plane()) {
      identity.apgcode = oversized_code(period, moves, identity.population);
    }
  }

  /// Returns how the cells grow, given their population's period, or none if they do not grow
  /// steadily.
  std::optional<Growth> growth_of(const Cells& cells, std::int64_t population_period) {
    const auto evolve = [&](const Cells& from, std::int64_t generations) {
      Simulation trial = trial_of(Pattern(from));
      advance(trial, generations);
      return cells_in(trial.world().pattern);
    };
    const auto populations_of = [&](const Cells& from, std::int64_t generations) {
      return populations(Pattern(from), generations, 1);
    };
    // An engine or its output may come back mirrored, or turned, before it comes back as it was.
    std::optional<Growth> growth;
    for (const int times : {1, 2, 4}) {
      std::optional<Growth> found =
          find_growth(cells, times * population_period, *cache_, evolve, populations_of);
      if (found && (!growth || !found->may_include_output)) growth = std::move(found);
      if (growth && !growth->may_include_output) break;
    }
    return growth;
  }

  static bool is_made_of(const Pattern& pattern, const Ash& ash, std::int64_t generation) {
    const Cells cells = cells_of(ash, generation);
    return pattern.population() == cells.size() && pattern.cells() == cells;
  }

  /// Returns the first generation that consists of the ash's objects. The real run and the ash run
  /// backwards agree from some generation on, so a binary search finds it.
  World first_settled(const Ash& ash) {
    const std::int64_t now = age();
    const auto go_to = [&](const World& from, std::int64_t generation) {
      if (simulation_.generation() != from.generation) simulation_.restart(from);
      advance(simulation_, generation - age());
      return simulation_.world();
    };
    World settled = simulation_.world();
    World before = start_;
    std::int64_t low = now + last_disturbance(ash, cache_->rule(), -now).value_or(-now - 1) + 1;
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

  const World& start_;
  SearchLimits limits_;
  std::int64_t limit_;
  std::uint64_t run_memory_;
  RunOptions trial_options_;
  Watch watch_;
  Simulation simulation_;
  std::unique_ptr<ObjectCache> cache_;  // This is null unless the rule has objects.
  std::optional<std::int64_t> goal_;    // This is the age at which the latest round ended.
  bool is_exploding_ = false;
  // This is the population at the end of the previous round.
  std::optional<PopulationAt> last_round_;
  Count extent_;  // This is the bounding box's width plus its height, after the last round.
  int rounds_of_spreading_ = 0;
};

}  // namespace

Identity fate_of_soup(const Pattern& soup, const MooreRule& rule, const RunOptions& options,
                      const Watch& watch) {
  const World world{.pattern = soup, .rule = rule};
  const SearchLimits limits{.generations = 1 << 17,
                            .population = 100'000,
                            .sampled_cells = 16'000'000,
                            .always_seeks_cycle = false};
  FateSearch search(world, limits, options, platform::memory_limit(options.memory), watch);
  const std::optional<Finding> found = search.next();
  if (!found) return search.unknown();
  Identity identity{.kind = Fate::settles};
  if (const Ash* ash = std::get_if<Ash>(&*found)) {
    search.cache().count(*ash, identity.objects);
  } else if (const Growth* growth = std::get_if<Growth>(&*found)) {
    identity.kind = Fate::grows;
    for (const std::string& code : growth->apgcodes) ++identity.objects[code];
    search.cache().count(growth->leftovers, identity.objects);
  } else {
    const auto& cycle = std::get<Cycle>(*found);
    identity = search.report(cycle);
    // A census counts all the cells that are in no object as one oversized object.
    if (identity.unnamed_cells > 0)
      ++identity.objects[oversized_code(as_int64(cycle.period), cycle.shift != Offset{},
                                        identity.unnamed_cells)];
  }
  return identity;
}

Identity identify(const World& world, const Count& limit, const RunOptions& options,
                  const Watch& watch) {
  if (limit < 0) throw InputError("Life cannot be run backwards");
  // Marks would make every spaceship a puffer, and do not change what the live cells do.
  if (const std::optional<World> plain = without_marks(world))
    return identify(*plain, limit, options, watch);
  const std::uint64_t memory = platform::memory_limit(options.memory);
  try {
    FateSearch search(world, {.generations = limit}, options, memory, watch);
    const auto report = [&](const auto& found) { return std::optional(search.report(found)); };
    while (const std::optional<Finding> found = search.next()) {
      if (std::optional<Identity> identity = std::visit(report, *found))
        return *std::move(identity);
    }
    return search.unknown();
  } catch (const MemoryLimitError&) {
    // The caught error names only a share of the limit that the caller gave.
    throw MemoryLimitError("identifying the pattern", memory);
  }
}

}  // namespace life
