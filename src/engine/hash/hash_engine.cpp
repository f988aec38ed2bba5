// The hash engine, which is Gosper's HashLife. The plane is a quadtree in which equal squares are
// one node. No signal is faster than a cell a generation, so a square determines what its centre
// will be after as many generations as a quarter of its side. That *future* is computed once, and
// memoised in the node. A pattern that is regular in space and time thus takes few nodes, however
// far it is run.
//
//  - store.h finds nodes by their content. Garbage collection keeps them within the memory limit.
//  - solver.cpp is the recursion, in batches and on all cores.
//  - leaf_stepper.h steps the smallest squares, and is all that differs from one rule to another.
//  - A run is taken in *steps* (step_size_planner.h), each from one whole generation to another.
//    One that is cut short changes no cell, and its futures stay memoised, so it resumes quickly.
//  - If the rule alternates or the background blinks, steps start at even generations of the run
//    and have even lengths, except for steps of one generation.
//
// Chaos never meets the same square twice. There this is the wrong tool: use the sparse engine.
#include <algorithm>
#include <deque>
#include <limits>
#include <utility>

#include "engine/hash/node_survey_cache.h"
#include "engine/hash/solver.h"
#include "engine/hash/step_size_planner.h"
#include "engine/hash/tree.h"
#include "engine/registry.h"
#include "engine/snapshot_only_engine.h"
#include "life/error.h"
#include "pattern/quadtree.h"
#include "system/workers.h"
#include "world/world_checks.h"

namespace life {
namespace {

using namespace hash;

class HashEngine final : public Engine {
 public:
  HashEngine(const World& world, const Resources& resources)
      : resources_(resources),
        rule_(world.rule),
        alternates_(alternates(world)),
        leaf_stepper_(leaf_stepper_for(world, resources.simd)),
        threads_(std::min(resources.threads, max_threads)),
        store_(resources.working_memory(), threads_),
        exchange_(threads_),
        step_{store_, exchange_, *leaf_stepper_},
        tree_{leaf_stepper_->format()},
        survey_cache_(store_, counted_states(world.rule),
                      static_cast<std::size_t>(resources.memory / 64)) {
    solvers_.emplace_back(step_, 0);
    const double leaves = quadtree::count_leaves(world.pattern).distinct;
    store_.reserve(static_cast<std::size_t>(leaves) *
                   quadtree::bytes_per_leaf(tree_.format.planes));
    try {
      tree_ = to_tree(store_, world.pattern, tree_.format);
    } catch (const ArenaFull&) {
      throw out_of_memory();
    }
    planner_ = StepSizePlanner(tree_.level);
  }

  void advance(const Count& generations, const Watch& watch) override {
    Count left = generations;
    step_.poll = [&] {
      if (!watch.proceed(share_of(generations - left, generations))) throw Halted{};
    };
    try {
      while (left > 0) {
        step_.poll();
        const Count done = tree_.quad == Quad{} ? left : run_step(left);
        elapsed_ += done;
        left -= done;
      }
    } catch (const Halted&) {
      return;
    }
  }

  [[nodiscard]] Count elapsed() const override { return elapsed_; }
  [[nodiscard]] Count population() const override {
    return saved_cells_ ? saved_cells_->population() : survey_cache_.population(tree_);
  }
  [[nodiscard]] std::optional<Bounds> bounds() const override {
    return saved_cells_ ? saved_cells_->bounds() : survey_cache_.bounds(tree_);
  }
  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override {
    if (!region) survey_cache_.forget();  // It may have taken the room that is kept for a snapshot.
    return saved_cells_ ? saved_cells_->snapshot(region) : to_pattern(store_, tree_, region);
  }
  [[nodiscard]] EngineInfo info() const override {
    return {EngineKind::hash, resources_.simd, static_cast<unsigned>(solvers_.size())};
  }
  [[nodiscard]] std::uint64_t memory_used() const override { return store_.bytes_used(); }

 private:
  static constexpr unsigned max_threads = 64;

  // Runs one step, and returns its number of generations. That is 0 if the step would not fit in
  // memory, and the next call then tries a shorter one.
  Count run_step(const Count& left) {
    // If more than this share of the store is needed, garbage collection would take most of the
    // time.
    constexpr double crowded = 0.8;
    // A step that takes more collections than this may be losing its work in each one.
    constexpr int max_collections = 256;
    const bool second_phase = alternates_ && elapsed_ % 2 != 0;
    step_.second_phase = second_phase;
    const int unit_bits = alternates_ && !second_phase && left > 1 ? 1 : 0;
    const Stride stride = second_phase ? Stride{1, 0} : planner_.next(left / (1 << unit_bits));
    step_.stride = {stride.odd, stride.shift + unit_bits + tree_.format.magnification};
    for (int collections = 0; !attempt_step();) {
      if (store_.grow()) continue;
      const double share_needed = store_.collect(tree_.quad, pinned_, step_.poll);
      ++collections;
      if (share_needed < crowded && collections < max_collections) continue;
      if (!planner_.shorten(stride)) throw out_of_memory();
      return 0;
    }
    planner_.record(stride, step_time_, step_work_);
    step_time_ = {};
    step_work_ = {};
    return generations_in(stride) * (1 << unit_bits);
  }

  // Tries to finish the step, and returns false if the store fills up first.
  bool attempt_step() {
    if (store_.must_compact()) compact();
    store_.ensure_table(step_.poll);
    pinned_.clear();
    try {
      // The pattern must stay within the centre of the square, even at the speed of light.
      const int level = std::max(tree_.level + 2, step_.stride.digits() + 3);
      Tree square = tree_;
      while (square.level < level) square = padded(store_, square);
      const NodeId centre = solve(square);
      tree_ = trimmed(store_, {tree_.format, level - 1, store_.quad(centre)});
      return true;
    } catch (const ArenaFull&) {
      return false;
    }
  }

  // Compacting a large store takes seconds, during which the cells may be read and the run stopped.
  void compact() {
    constexpr std::uint64_t large = 32 << 20;
    survey_cache_.forget();
    if (!saved_cells_ && store_.bytes_used() > large)
      saved_cells_.emplace(snapshot(std::nullopt), rule_, EngineKind::hash, resources_);
    store_.compact(tree_.quad, saved_cells_ ? step_.poll : [] {});
    saved_cells_.reset();
  }

  NodeId solve(const Tree& square) {
    const Stopwatch stopwatch;
    start_threads_if_worthwhile();
    exchange_.reset();
    NodeId centre = NodeId::unknown;
    std::vector<std::exception_ptr> failures(solvers_.size());
    const auto take_part = [&](std::size_t thread) {
      try {
        if (thread == 0) centre = solvers_[0].lead(square.level, square.quad);
        if (thread > 0) solvers_[thread].assist();
      } catch (const Halted&) {  // NOLINT(bugprone-empty-catch): whoever halted says why
      } catch (...) {
        failures[thread] = std::current_exception();
      }
      exchange_.halt();
    };
    if (workers_) {
      workers_->for_each(solvers_.size(), take_part);
    } else {
      take_part(0);
    }

    step_time_ += stopwatch.read();
    for (Solver& solver : solvers_) {
      solver.release_claims(pinned_);
      const Work work = solver.take_work();
      step_work_ = {step_work_.part + work.part, step_work_.full + work.full};
      futures_found_ += work.part + work.full;
    }
    for (const std::exception_ptr& failure : failures) {
      if (failure) std::rethrow_exception(failure);
    }
    if (centre == NodeId::unknown) throw Halted{};
    return centre;
  }

  // Starts the other threads once the run has proved long enough to pay for them.
  void start_threads_if_worthwhile() {
    constexpr std::uint64_t enough_futures = 4000;
    constexpr std::uint64_t memory_per_thread = 128 << 10;
    const auto threads = static_cast<unsigned>(
        std::min<std::uint64_t>(threads_, resources_.memory / memory_per_thread));
    if (workers_ || threads < 2 || futures_found_ < enough_futures) return;
    workers_.emplace(threads);
    while (solvers_.size() < threads) solvers_.emplace_back(step_, solvers_.size());
    step_.threaded = true;
    store_.set_shared(true);
  }

  [[nodiscard]] MemoryLimitError out_of_memory() const {
    return {"the pattern", std::min<std::uint64_t>(resources_.memory, Arena::max_bytes)};
  }

  Resources resources_;
  Rule rule_;
  bool alternates_;
  std::unique_ptr<LeafStepper> leaf_stepper_;
  unsigned threads_;
  Store store_;
  WorkExchange exchange_;
  StepContext step_;
  std::deque<Solver> solvers_;
  std::optional<Workers> workers_;
  Tree tree_;
  mutable NodeSurveyCache survey_cache_;
  // This answers for the tree while the store's nodes cannot be read.
  std::optional<SnapshotOnlyEngine> saved_cells_;
  std::vector<NodeId> pinned_;  // The nodes from which the latest attempt at a step can resume.
  StepSizePlanner planner_;
  Work step_work_;
  Seconds step_time_{};
  std::uint64_t futures_found_ = 0;
  Count elapsed_;
};

const char* why_unsupported(const Rule& rule, const Grid& grid) {
  if (!has_leaf_stepper(rule)) return "cannot run a rule whose range is above 1";
  return grid.is_plane() ? nullptr : "needs the infinite plane";
}

// Loading takes about a microsecond for each distinct leaf of the pattern.
Seconds load_time(const World& world) {
  return Seconds(1e-6 * quadtree::count_leaves(world.pattern).distinct);
}

// This engine starts only on a pattern that is large and made of repeated parts. That shows in
// another engine needing a noticeable time to load it, and many times as long as this one.
Seconds start_cost(Seconds load_time) {
  constexpr Seconds noticeable_load(2e-3);
  constexpr double times_as_long = 12;
  return std::max(noticeable_load, times_as_long * load_time);
}

}  // namespace

const EngineType hash_engine{.kind = EngineKind::hash,
                             .name = "hash",
                             .alias = "hashlife",
                             .why_unsupported = why_unsupported,
                             .load = load_engine<HashEngine>,
                             .reaches_beyond_64_bits = true,
                             .load_time = load_time,
                             .start_cost = start_cost,
                             .top_speed = std::numeric_limits<double>::infinity(),
                             .learns = true};

}  // namespace life
