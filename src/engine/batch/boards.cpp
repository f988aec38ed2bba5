#include "life/boards.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/batch/lanes.h"
#include "engine/choice.h"
#include "life/error.h"
#include "pattern/byte_cells.h"
#include "system/ordered_work.h"

namespace life {
namespace {

/// Runs boards, and writes them at each generation from `first` to `last`.
class BoardRun {
 public:
  BoardRun(const Boards& boards, std::int64_t first, std::int64_t last, std::span<State> out)
      : boards_(boards), first_(first), last_(last), out_(out) {
    if (last < 0) throw InputError("Life cannot be run backwards");
    if (!boards.grid.is_finite()) throw InputError("boards need a finite grid");
    const Box frame = boards.grid.frame();
    cells_ = clamped_size(static_cast<std::uint64_t>(frame.width * frame.height));
    if (boards.states.size() % cells_ != 0 ||
        Count(out.size()) != (Count(last - first) + 1) * boards.states.size())
      throw InputError("the arrays do not have the sizes of whole boards");
  }

  void run(const RunOptions& options, const Watch& watch) const {
    const Resources resources = choose_engine(boards_.rule, boards_.grid, options).resources;
    if (suits_lanes(resources)) {
      run_in_lanes(resources, watch);
    } else {
      for (std::size_t board = 0; board < count(); ++board) run_alone(board, options, watch);
    }
  }

 private:
  static constexpr std::size_t lane_bytes_per_cell = 256;

  [[nodiscard]] std::size_t count() const { return boards_.states.size() / cells_; }

  /// Returns the place in the output for some boards at one generation.
  [[nodiscard]] std::span<State> out(std::int64_t generation, std::size_t board,
                                     std::size_t boards) const {
    const auto stack = static_cast<std::size_t>(generation - first_);
    return out_.subspan(((stack * count()) + board) * cells_, boards * cells_);
  }

  // Lanes cost the same however few of them are used, and cannot skip the periods of a long run.
  [[nodiscard]] bool suits_lanes(const Resources& resources) const {
    constexpr std::size_t cells_per_used_lane = 2048;
    constexpr std::size_t most_cells = std::size_t{1} << 18;
    constexpr std::int64_t most_generations = 100'000;
    return lanes::Lanes::can_run(boards_.rule, boards_.grid) &&
           boards_.grid.edges() != Edges::ring &&
           cells_ <= std::min(most_cells, count() * cells_per_used_lane) &&
           cells_ * lane_bytes_per_cell <= resources.memory && first_ <= most_generations;
  }

  static void proceed(const Watch& watch) {
    if (!watch.proceed(0)) throw Cancelled("the run was stopped");
  }

  void run_alone(std::size_t board, const RunOptions& options, const Watch& watch) const {
    const Box frame = boards_.grid.frame();
    Simulation simulation(
        {.pattern = pattern_of(boards_.states.subspan(board * cells_, cells_), frame),
         .rule = boards_.rule,
         .grid = boards_.grid},
        options);
    for (std::int64_t generation = first_; generation <= last_; ++generation) {
      simulation.advance(generation - simulation.generation(), watch);
      proceed(watch);
      std::ranges::fill(out(generation, board, 1), 0);
      fill_array(simulation.pattern(frame), frame, out(generation, board, 1));
    }
  }

  void run_group(lanes::Lanes& group, std::size_t number, const Watch& watch) const {
    const std::size_t board = number * group.count();
    const std::size_t boards = std::min(group.count(), count() - board);
    if (!group.load_bytes(boards_.states.subspan(board * cells_, boards * cells_)))
      throw InputError("the rule has two states, so each cell must be 0 or 1");
    for (std::int64_t generation = 0; generation <= last_; ++generation) {
      proceed(watch);
      if (generation > 0) group.step();
      if (generation >= first_) group.read_bytes(out(generation, board, boards));
    }
  }

  void run_in_lanes(const Resources& resources, const Watch& watch) const {
    const MooreRule rule = require_moore(boards_.rule);
    std::vector<std::optional<lanes::Lanes>> of_thread(resources.threads);
    const std::size_t groups =
        divide_up(count(), of_thread[0].emplace(rule, boards_.grid, resources.simd).count());
    const auto threads = std::min<std::uint64_t>(
        {resources.threads, groups / 4, resources.memory / (cells_ * lane_bytes_per_cell)});
    const auto run_on = [&](unsigned thread, std::size_t group, const Watch& its_watch) {
      std::optional<lanes::Lanes>& own = of_thread[thread];
      run_group(own ? *own : own.emplace(rule, boards_.grid, resources.simd), group, its_watch);
    };
    if (threads < 2) {
      for (std::size_t group = 0; group < groups; ++group) run_on(0, group, watch);
      return;
    }
    const auto work = [&](const OrderedTask& task) -> Delivery {
      run_on(task.worker, static_cast<std::size_t>(task.number), {task.stop});
      return [] { return true; };
    };
    work_in_order(groups, static_cast<unsigned>(threads), work, watch);
    proceed(watch);
  }

  const Boards& boards_;
  std::int64_t first_;
  std::int64_t last_;
  std::span<State> out_;
  std::size_t cells_ = 1;  // The cells of one board.
};

}  // namespace

void step_boards(const Boards& boards, std::int64_t generations, std::span<State> later,
                 const RunOptions& options, const Watch& watch) {
  BoardRun(boards, generations, generations, later).run(options, watch);
}

void trace_boards(const Boards& boards, std::int64_t generations, std::span<State> trajectory,
                  const RunOptions& options, const Watch& watch) {
  BoardRun(boards, 0, generations, trajectory).run(options, watch);
}

}  // namespace life
