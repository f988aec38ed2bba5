// Hash engine: Gosper's HashLife. The plane is a quadtree in which equal squares are one node. No
// signal is faster than a cell a generation, so a square settles what its centre will be a quarter
// of its side in generations later. That *future* is worked out once, and kept with the node. A
// pattern that is regular in space and time thus takes few nodes, however far it is run.
//
//  - store.h finds nodes by their content, and collector.cpp keeps them within the memory limit.
//  - solver.cpp is the recursion, in batches and on all cores; kernel.cpp steps 64 x 64 squares.
//  - A run is taken in *legs* (legs.h), each from one whole generation to another. One that is cut
//    short changes no cell, and the futures that it found stay, so it is soon taken up again.
//
// Chaos never meets the same square twice. There this is the wrong tool: use the sparse engine.
#include "engine/hash/hash_engine.h"

#include <algorithm>
#include <deque>

#include "core/quadtree.h"
#include "core/workers.h"
#include "engine/hash/legs.h"
#include "engine/hash/solver.h"
#include "engine/hash/tree.h"
#include "engine/parked.h"
#include "life/error.h"

namespace life {
namespace {

using namespace hash;

class HashEngine final : public Engine {
 public:
  /// It is only ever asked for multiples of 2^`unit_bits` generations.
  HashEngine(const World& world, const Resources& resources, int unit_bits = 0)
      : resources_(resources),
        unit_bits_(unit_bits),
        threads_(std::min(resources.threads, most_threads)),
        store_(resources.working_memory(), threads_),
        team_(threads_),
        step_{store_, team_, kernel_for(resources.simd), KernelRule(world)},
        tree_{LeafFormat(step_.rule)} {
    solvers_.emplace_back(step_, 0);
    const double leaves = quadtree::count_leaves(world.pattern).distinct;
    store_.reserve(static_cast<std::size_t>(leaves) * quadtree::bytes_per_leaf(step_.rule.planes));
    try {
      tree_ = to_tree(store_, world.pattern, tree_.format);
    } catch (const Full&) {
      throw out_of_memory();
    }
    legs_ = Legs(tree_.level);
  }

  void advance(const Count& generations, const Watch& watch) override {
    Count left = generations;
    step_.poll = [&] {
      if (!watch.proceed(share_of(generations - left, generations))) throw Halted{};
    };
    try {
      while (left > 0) {
        step_.poll();
        const Count done = tree_.quad == Quad{}
                               ? left
                               : run_leg(legs_.next(left / (1 << unit_bits_))) * (1 << unit_bits_);
        elapsed_ += done;
        left -= done;
      }
    } catch (const Halted&) {
      return;
    }
  }

  [[nodiscard]] Count elapsed() const override { return elapsed_; }
  [[nodiscard]] Count population() const override {
    return stand_in_ ? stand_in_->population() : population_of(store_, tree_);
  }
  [[nodiscard]] std::optional<Bounds> bounds() const override {
    return stand_in_ ? stand_in_->bounds() : bounds_of(store_, tree_);
  }
  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override {
    return stand_in_ ? stand_in_->snapshot(region) : to_pattern(store_, tree_, region);
  }
  [[nodiscard]] EngineInfo info() const override {
    return {EngineKind::hash, resources_.simd, static_cast<unsigned>(solvers_.size())};
  }
  [[nodiscard]] std::uint64_t memory_used() const override { return store_.bytes_used(); }

 private:
  static constexpr unsigned most_threads = 64;

  // Returns the units done: none if the leg would not fit, and a shorter one should be tried.
  Count run_leg(Stride stride) {
    constexpr double crowded = 0.8;        // beyond this, collecting would take most of the time
    constexpr int most_collections = 256;  // a leg that takes more may be going round in circles
    step_.stride = {stride.odd, stride.shift + unit_bits_ + tree_.format.magnification};
    for (int collections = 0; !attempt_leg();) {
      if (store_.grow()) continue;
      if (store_.collect(tree_.quad, pinned_, step_.poll) < crowded &&
          ++collections < most_collections)
        continue;
      if (!legs_.shorten(stride)) throw out_of_memory();
      return 0;
    }
    legs_.record(stride, std::exchange(leg_time_, {}), std::exchange(leg_work_, {}));
    return generations_in(stride);
  }

  // False if the store filled up first.
  bool attempt_leg() {
    if (store_.must_pack()) pack();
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
    } catch (const Full&) {
      return false;
    }
  }

  // A large store takes seconds, during which the cells may be read and the run stopped.
  void pack() {
    constexpr std::uint64_t large = 32 << 20;
    if (!stand_in_ && store_.bytes_used() > large)
      stand_in_.emplace(snapshot(std::nullopt), EngineKind::hash, resources_);
    store_.pack(tree_.quad, stand_in_ ? step_.poll : [] {});
    stand_in_.reset();
  }

  NodeId solve(const Tree& square) {
    const Stopwatch stopwatch;
    recruit();
    team_.reset();
    NodeId centre = NodeId::unknown;
    std::vector<std::exception_ptr> failures(solvers_.size());
    const auto take_part = [&](std::size_t member) {
      try {
        if (member == 0) centre = solvers_[0].lead(square.level, square.quad);
        if (member > 0) solvers_[member].assist();
      } catch (const Halted&) {  // NOLINT(bugprone-empty-catch): whoever halted the team says why
      } catch (...) {
        failures[member] = std::current_exception();
      }
      team_.halt();
    };
    workers_ ? workers_->for_each(solvers_.size(), take_part) : take_part(0);

    leg_time_ += stopwatch.read();
    for (Solver& solver : solvers_) {
      solver.wind_up(pinned_);
      const Work work = solver.take_work();
      leg_work_ = {leg_work_.part + work.part, leg_work_.full + work.full};
      futures_found_ += work.part + work.full;
    }
    for (const std::exception_ptr& failure : failures) {
      if (failure) std::rethrow_exception(failure);
    }
    if (centre == NodeId::unknown) throw Halted{};
    return centre;
  }

  // Starts the other threads once the run has proved long enough to pay for them.
  void recruit() {
    constexpr std::uint64_t enough_futures = 4000;
    constexpr std::uint64_t memory_per_thread = 128 << 10;
    const std::uint64_t threads =
        std::min<std::uint64_t>(threads_, resources_.memory / memory_per_thread);
    if (workers_ || threads < 2 || futures_found_ < enough_futures) return;
    workers_.emplace(threads);
    while (solvers_.size() < threads) solvers_.emplace_back(step_, solvers_.size());
    store_.set_shared(step_.threaded = true);
  }

  [[nodiscard]] MemoryLimitError out_of_memory() const {
    return {"the pattern", std::min<std::uint64_t>(resources_.memory, Arena::max_bytes)};
  }

  Resources resources_;
  int unit_bits_;
  unsigned threads_;
  Store store_;
  Team team_;
  Step step_;
  std::deque<Solver> solvers_;
  std::optional<Workers> workers_;
  Tree tree_;
  std::optional<Parked> stand_in_;  // for the tree, while the store is being packed
  std::vector<NodeId> pinned_;      // by the latest attempt at a leg
  Legs legs_;
  Work leg_work_;
  Seconds leg_time_{};
  std::uint64_t futures_found_ = 0;
  Count elapsed_;
};

/// For a blinking background. A future is good for only one of its two phases, so the tree stays
/// at those, and a generation in between is worked out by an engine of its own.
class BlinkingEngine final : public Engine {
 public:
  BlinkingEngine(const World& world, const Resources& resources)
      : setting_{.rule = world.rule, .generation = world.generation},
        resources_(resources),
        even_(world, resources, 1) {}

  void advance(const Count& generations, const Watch& watch) override {
    const Count goal = elapsed() + generations;
    const Watch part = watch_towards(goal, generations, *this, watch);
    even_.advance(goal - (goal % 2) - even_.elapsed(), part);
    if (elapsed() == goal || watch.stop.stop_requested()) return;
    World last = setting_;
    last.pattern = even_.snapshot(std::nullopt);
    HashEngine once(last, resources_);
    once.advance(1, part);
    if (once.elapsed() == 0) return;
    odd_.emplace(once.snapshot(std::nullopt), EngineKind::hash, resources_);
    odd_after_ = even_.elapsed();
  }

  [[nodiscard]] Count elapsed() const override {
    return even_.elapsed() + (&front() == &even_ ? 0 : 1);
  }
  [[nodiscard]] Count population() const override { return front().population(); }
  [[nodiscard]] std::optional<Bounds> bounds() const override { return front().bounds(); }
  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override {
    return front().snapshot(region);
  }
  [[nodiscard]] EngineInfo info() const override { return even_.info(); }
  [[nodiscard]] std::uint64_t memory_used() const override { return even_.memory_used(); }

 private:
  [[nodiscard]] const Engine& front() const {
    if (odd_ && odd_after_ == even_.elapsed()) return *odd_;
    return even_;
  }

  World setting_;
  Resources resources_;
  HashEngine even_;
  std::optional<Parked> odd_;
  Count odd_after_;
};

const char* objection(const Rule& /*rule*/, const Grid& grid) {
  return grid.is_plane() ? nullptr : "needs the infinite plane";
}

std::unique_ptr<Engine> load(const World& world, const Resources& resources) {
  return (world.background_blinks() ? load_engine<BlinkingEngine>
                                    : load_engine<HashEngine>)(world, resources);
}

}  // namespace

const EngineType hash_engine{EngineKind::hash, objection, grows_as_it_goes, load};

}  // namespace life
