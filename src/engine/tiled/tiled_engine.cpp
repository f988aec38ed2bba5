// The tiled engine, which runs Larger than Life, rule trees and Margolus rules on any grid. A cell
// takes one byte, and space is cut into tiles, of which empty ones are not stored.
//
// Each tile holds two generations, and a step writes the next one over the one before the present.
// If a cell's surroundings are as they were two generations ago, the result is already there. So a
// step computes only the cells within range of a change, and the rest *sleep*: still lifes,
// oscillators of period 2 and empty space cost nothing. That holds for rules that alternate, too.
//
//  - tiles.h holds the cells, and the steppers of stepper/ compute them.
//  - To be stepped, the cells that are awake are copied out with all that they can see, which is
//    their *window*. So no stepper knows of tiles or of the grid's edges.
#include <algorithm>
#include <atomic>
#include <span>
#include <utility>

#include "engine/kernel/kernel_rule.h"
#include "engine/registry.h"
#include "engine/stepper/cell_stepper.h"
#include "engine/tiled/tiles.h"
#include "system/workers.h"
#include "world/grid_pieces.h"

namespace life {
namespace {

using namespace tiled;

/// One thread's working memory, and its share of the jobs.
struct alignas(64) Workspace {
  AlignedBuffer<State> window;
  AlignedBuffer<State> next;
  StepperScratch scratch;
  std::atomic<std::size_t> next_job = 0;
  std::size_t end_job = 0;
};

class TiledEngine final : public Engine {
 public:
  TiledEngine(const World& world, const Resources& resources)
      : grid_(world.grid),
        range_(definition_of(world.rule)->range()),
        counted_(counted_states(world.rule)),
        resources_(resources),
        steppers_(cell_steppers_for(world, resources.simd)),
        rectangles_(rectangles_for(resources.simd)),
        tiles_(world.grid, range_, world.rule.states(), resources),
        start_(tiles_.write(world.pattern)),
        workspaces_(1),
        zeros_(static_cast<std::size_t>(Tiles::size_for(range_).width)) {
    if (world.rule.births_from_nothing() && grid_.is_finite()) start_ = {grid_.box()};
    plan();
  }

  void advance(const Count& generations, const Watch& watch) override {
    const Count goal = elapsed() + generations;
    while (elapsed() < goal) {
      if (!watch.proceed(share_of(generations - (goal - elapsed()), generations))) return;
      const Count left = goal - elapsed();
      plan();
      if (jobs_.empty()) {
        skipped_ += left;
        if (left % 2 != 0) phase_ = 1 - phase_;
      } else {
        work_for_a_moment(std::min<Count>(left, moments_work).to_int64().value_or(0));
      }
    }
  }

  [[nodiscard]] Count elapsed() const override { return skipped_ + steps_; }
  [[nodiscard]] Count population() const override {
    return tiles_.survey(phase_, counted_).population;
  }
  [[nodiscard]] std::optional<Bounds> bounds() const override {
    return tiles_.survey(phase_, counted_).to_bounds();
  }
  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override {
    return tiles_.read(phase_, region.value_or(everywhere));
  }
  [[nodiscard]] EngineInfo info() const override {
    return {EngineKind::tiled, resources_.simd, workers_ ? workers_->count() : 1};
  }
  [[nodiscard]] std::uint64_t memory_used() const override { return tiles_.bytes(); }

 private:
  // Work is measured in cells of the simplest rule. This much takes a fraction of a millisecond.
  static constexpr std::int64_t moments_work = 1 << 22;
  static constexpr std::int64_t work_worth_a_thread = 1 << 16;

  [[nodiscard]] std::int64_t work_in(const CellTile& tile) const {
    constexpr std::int64_t overhead = 2048;
    const Box window = widened(tile.awake, range_);
    return overhead + (window.width * window.height * effort_);
  }

  /// Does up to this many generations. A step writes only the other phase, so it can be left half
  /// done.
  void work_for_a_moment(std::int64_t generations) {
    const std::int64_t budget = moments_work * std::ssize(workspaces_);
    for (std::int64_t done = 0; generations > 0 && done < budget; --generations) {
      plan();
      const std::size_t first = jobs_done_;
      std::int64_t work = 0;
      std::size_t end = first;
      while (end < jobs_.size() && work < budget) work += work_in(*jobs_[end++]);
      compute(std::span(jobs_).subspan(first, end - first), work);
      jobs_done_ = end;
      if (jobs_done_ < jobs_.size() || jobs_.empty()) return;
      done += work;
      finish_step();
    }
  }

  /// Gives each thread a run of neighbouring jobs, which are then still in its cache next time. A
  /// thread that has finished its own takes those that others have not begun.
  void compute(std::span<CellTile* const> jobs, std::int64_t work) {
    const auto threads = static_cast<std::size_t>(
        std::min<std::int64_t>({resources_.threads, work / work_worth_a_thread, std::ssize(jobs)}));
    if (threads < 2) {
      for (CellTile* const tile : jobs) step(*tile, workspaces_.front());
      return;
    }
    if (!workers_ || workspaces_.size() < threads) {
      workers_.emplace(threads);
      workspaces_ = std::vector<Workspace>(threads);
    }
    std::size_t end = 0;
    std::int64_t so_far = 0;
    for (std::size_t thread = 0; thread < threads; ++thread) {
      const auto wanted =
          work * static_cast<std::int64_t>(thread + 1) / static_cast<std::int64_t>(threads);
      workspaces_[thread].next_job = end;
      while (end < jobs.size() && so_far < wanted) so_far += work_in(*jobs[end++]);
      workspaces_[thread].end_job = end;
    }
    workers_->for_each(threads, [&](std::size_t thread) {
      for (std::size_t turn = 0; turn < threads; ++turn) {
        Workspace& owner = workspaces_[(thread + turn) % threads];
        for (std::size_t job = owner.next_job++; job < owner.end_job; job = owner.next_job++)
          step(*jobs[job], workspaces_[thread]);
      }
    });
  }

  /// Computes the cells of a tile that are awake.
  void step(CellTile& tile, Workspace& workspace) {
    const CellStepper& stepper = *steppers_[phase_];
    const Box window = widened(tile.awake, range_);
    constexpr std::size_t row_alignment = 16;
    const std::size_t stride =
        divide_up(std::max(static_cast<std::size_t>(window.width), stepper.min_stride()),
                  row_alignment) *
        row_alignment;
    const std::size_t bytes = (static_cast<std::size_t>(window.height) * stride) + Patch::slack;
    const Rows<State> cells{workspace.window.with_room_for(bytes), stride};
    const Rows<State> next{workspace.next.with_room_for(bytes), stride};
    gather(window, cells);
    stepper.step({.cells = cells.from({range_, range_}).first,
                  .next = next.first,
                  .stride = stride,
                  .width = static_cast<std::size_t>(tile.awake.width),
                  .height = static_cast<std::size_t>(tile.awake.height),
                  .parity = Parity::at(tile.awake.corner() - grid_.origin())},
                 workspace.scratch);
    const Box changed =
        rectangles_.update(next, tile.rows(1 - phase_, tile.awake.corner()), tile.awake.size());
    tile.changed = moved(changed, tile.awake.corner() - Cell{});
    if (!changed.empty()) tile.surveys[1 - phase_].reset();
  }

  /// Copies the present cells that a window shows.
  void gather(Box window, Rows<State> to) {
    if (grid_.top_bottom().join == Join::none && !grid_.box().contains(window))
      std::fill_n(to.first, static_cast<std::size_t>(window.height) * to.stride, 0);
    for_each_piece_of(grid_, window, [&](Box piece, Offset shift) {
      tiles_.for_each_part(piece, [&](Cell corner, Box part) {
        CellTile* const source = tiles_.find(corner);
        rectangles_.copy(
            source ? source->rows(phase_, part.corner()) : Rows<State>{zeros_.data(), 0},
            to.from(part.corner() + shift - window.corner()), part.size());
      });
    });
  }

  void finish_step() {
    for (CellTile* const tile : jobs_) {
      tile->awake = {};
      if (!tile->changed.empty()) changes_.push_back(tile->changed);
    }
    jobs_done_ = 0;
    phase_ = 1 - phase_;
    ++steps_;
    is_planned_ = false;
  }

  /// Wakes the cells that can see a change, and drops the jobs that are left asleep. If it throws
  /// ResourceError, it can be called again.
  void plan() {
    if (is_planned_) return;
    // The start's cells did not come from a step, so both phases must be computed around them.
    for (const Box box : start_) wake_around(box);
    for (const Box box : changes_) wake_around(box);
    if (steps_ > 0) start_ = {};
    changes_.clear();
    std::erase_if(jobs_, [&](CellTile* tile) {
      if (!tile->awake.empty()) return false;
      tile->is_listed = false;
      tiles_.remove_if_empty(*tile);
      return true;
    });
    is_planned_ = true;
  }

  // Seeing is mutual: the cells that can see a box are those that its own window shows.
  void wake_around(Box box) {
    for_each_piece_of(grid_, widened(box, range_), [&](Box piece, Offset /*shift*/) {
      tiles_.for_each_part(piece, [&](Cell corner, Box part) {
        CellTile& tile = tiles_.at(corner);
        if (!tile.is_listed) jobs_.push_back(&tile);
        tile.is_listed = true;
        tile.awake = tile.awake.empty() ? part : enclosing(tile.awake, part);
      });
    });
  }

  Grid grid_;
  int range_;
  Counted counted_;
  Resources resources_;
  CellSteppers steppers_;
  std::int64_t effort_ = steppers_[0]->effort();
  Rectangles rectangles_;
  mutable Tiles tiles_;       // A survey caches its results in the tiles.
  std::vector<Box> start_;    // The boxes of the start's cells, until two steps are planned.
  std::vector<Box> changes_;  // The boxes that the last step changed, until the next is planned.
  bool is_planned_ = false;
  std::vector<CellTile*> jobs_;  // The tiles that have cells awake.
  std::size_t jobs_done_ = 0;    // The jobs already computed, of a step that is half done.
  std::optional<Workers> workers_;
  std::vector<Workspace> workspaces_;
  std::vector<State> zeros_;  // This stands in for every row of a missing tile.
  Phase phase_ = 0;           // The phase that holds the present cells.
  std::int64_t steps_ = 0;
  Count skipped_;  // The generations that were skipped while every cell slept.
};

const char* why_unsupported(const Rule& rule, const Grid& /*grid*/) {
  return has_cell_steppers(rule) ? nullptr
                                 : "is for the rules that the dense and sparse engines cannot run";
}

// Only a rule that changes empty space is sure to fill its grid.
double memory_needed(const Rule& rule, const Grid& grid, const Resources& /*resources*/) {
  if (!rule.births_from_nothing() || !grid.is_finite()) return 0;
  return (2 * static_cast<double>(grid.size().width * grid.size().height)) +
         quadtree::bytes_for(grid.size(), state_bits(rule.states()));
}

// Loading takes about 5 microseconds for each leaf of the pattern, counting every copy of it.
Seconds load_time(const World& world) {
  return Seconds(5e-6 * quadtree::count_leaves(world.pattern));
}

}  // namespace

const EngineType tiled_engine{
    .kind = EngineKind::tiled,
    .name = "tiled",
    .why_unsupported = why_unsupported,
    .fitness =
        [](const World& world) { return fits_bit_kernels(world) ? Fitness::poor : Fitness::good; },
    .memory_needed = memory_needed,
    .load = load_engine<TiledEngine>,
    .load_time = load_time};

}  // namespace life
