// `life run` loads a start or a checkpoint, advances it to a goal, reports on the way, and saves
// it.
#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "base/progress.h"
#include "base/text.h"
#include "cli/output/picture_file.h"
#include "cli/run/flags.h"
#include "cli/run/loader.h"
#include "common/console.h"
#include "common/failure.h"
#include "common/interrupts.h"
#include "common/progress_bar.h"
#include "frontend/value_parsers.h"
#include "life/cycle.h"
#include "picture/figure/population_samples.h"

namespace life::cli {
namespace {

constexpr int default_generations = 100;

// One use of `life run`. The constructor checks all the flags that can be checked without the
// pattern, and claims the files.
class RunJob {
 public:
  RunJob(const RunFlags& flags, Backend& backend)
      : flags_(flags),
        backend_(backend),
        options_(flags.speed.options(flags.start.read.memory)),
        generations_(flags.generations.value(parse_count).value_or(default_generations)),
        to_generation_(flags.to_generation.value(parse_count)),
        search_limit_(flags.max_generations.value(parse_count).value_or(default_search_limit)),
        every_(flags.every.value(parse_interval)),
        base_(flags.start.read.base.value(parse_base).value_or(0)),
        saves_(flags, {.base = base_, .memory = options_.memory}),
        report_(flags.report, base_, saves_.uses_standard_output()),
        plot_(plot_file(flags.plot)),
        loader_(flags, saves_, backend, options_, [this](const Rule& rule, const Grid& grid) {
          report_.require_printable(grid);
          saves_.require_room_for(rule, grid);
        }) {
    reject_together(flags.generations, flags.to_generation);
    reject_together(flags.generations, flags.until_repeat);
    reject_together(flags.to_generation, flags.until_repeat);
    if (!flags.until_repeat)
      reject_unused_flags({&flags.max_generations}, "without --until-repeat");
  }

  int run() {
    load();
    const InterruptTokens interrupts = defer_interrupts();
    stop_ = interrupts.stop;
    saves_.begin(*handle_, flags_.checkpoint ? checkpoint_info() : CheckpointInfo{},
                 interrupts.abandon_save);
    // Whatever goes wrong from here on, the work that was done is saved.
    failures_.attempt([&] { run_to_goal(); });
    const bool is_finished = handle_ && simulation().generation() == goal_;
    if (is_finished) {
      failures_.attempt([&] { save_plot(); });
      failures_.attempt([&] { save_result(); });
    } else if (handle_) {
      failures_.attempt([&] { save_stopped(); });
    }
    failures_.rethrow_if_any();
    return status::done;
  }

 private:
  Simulation& simulation() { return handle_->simulation(); }
  // Returns the generation from which -g, --every and --max-generations count.
  [[nodiscard]] const Count& first() const { return loader_.start().world.generation; }
  CheckpointInfo checkpoint_info() {
    return {loader_.start_description(),
            samples_ ? samples_->as_text() : std::vector<std::string>()};
  }

  void load() {
    handle_ = loader_.load();
    const Start& start = loader_.start();
    if (start.format != Format::pairs && !saves_.writes_pairs() && !flags_.report.numbers)
      reject_unused_flags({&flags_.start.read.base}, "without pairs or --numbers");

    const auto seed = start.soup ? std::optional(start.soup->seed) : std::nullopt;
    report_.describe(start.world.rule, start.world.grid, seed);
    if (!flags_.until_repeat) set_goal(to_generation_.value_or(first() + generations_));
    if (seed && !flags_.start.seed && !report_.shows_seed()) note_seed(*seed);
  }

  void set_goal(const Count& goal) {
    const Count now = simulation().generation();
    if (goal < now) {
      throw InputError(
          fmt::format("{}: the {} is already at generation {}",
                      to_generation_ ? flags_.to_generation.name() : flags_.generations.name(),
                      saves_.resumed_file() ? "checkpoint" : "pattern", with_commas(now)));
    }
    goal_ = goal;
    if (plot_) samples_.emplace(simulation(), first(), goal, loader_.plot_samples());
  }

  void run_to_goal() try {
    if (flags_.until_repeat) search();
    const Count began_at = flags_.until_repeat ? first() : simulation().generation();
    report([&] { report_.begin(); });
    advance();
    if (simulation().generation() != goal_) return;
    const bool is_dense = options_.engine == EngineKind::dense || backend_.is_cluster();
    report([&] {
      if (!backend_.is_cluster()) report_.put_board_if_it_fits(simulation());
      report_.end(simulation(), simulation().generation() - began_at, elapsed_,
                  is_dense && !flags_.until_repeat);
    });
  } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): the exit status tells of it
  }

  // Looks for a repeat, which gives the goal. The run stays there, unless --every or --plot needs
  // the generations on the way; then it goes back to its start.
  void search() {
    const bool must_rerun = every_ || plot_;
    std::optional<Cycle> cycle;
    std::function<void()> go_back = [this] { reload_start(); };
    if (loader_.is_resumed()) {
      cycle = find_cycle_after_checkpoint();
      if (!cycle) reload_start();
    } else if (must_rerun) {
      go_back = handle_->bookmark();
    }
    if (!cycle) cycle = find_cycle(search_limit_);
    report_.set_cycle(cycle);
    const Count goal = simulation().generation();
    if (must_rerun) go_back();
    set_goal(goal);
  }

  // A checkpoint may lie inside the cycle, and then cannot tell where that began. So only a cycle
  // that begins after the checkpoint is the answer.
  std::optional<Cycle> find_cycle_after_checkpoint() {
    const Count resumed_at = simulation().generation();
    if (const Count left = first() + search_limit_ - resumed_at; left > 0) {
      std::optional<Cycle> cycle = find_cycle(left);
      if (cycle && cycle->settles_at > resumed_at) return cycle;
    }
    note("note: a cycle may have begun before the checkpoint, so this looks from the start too");
    return std::nullopt;
  }

  std::optional<Cycle> find_cycle(const Count& limit) {
    ProgressBar bar("Looking for a repeat");
    const Stopwatch stopwatch;
    const auto on_progress = [&](double fraction) {
      bar.set(fraction);
      checkpoint_if_due();
    };
    std::optional<Cycle> cycle = handle_->find_repeat(limit, {stop_, on_progress});
    elapsed_ += stopwatch.read();
    return cycle;
  }

  void reload_start() {
    // The old run is freed first, because the two would not fit in one memory limit.
    handle_.reset();
    handle_ = loader_.load_start();
  }

  // Advances to the goal, and pauses wherever a report or a sample is due.
  void advance() {
    const Count goal = goal_.value_or(first());
    const Count began_at = simulation().generation();
    ProgressBar bar("Running");
    const Watch watch{stop_, [&](double /*of_this_step*/) {
                        bar.set(share_of(simulation().generation() - began_at, goal - began_at));
                        checkpoint_if_due();
                      }};
    // With --every, reports are due at multiples of the interval from the first generation.
    Count next_report = every_ ? std::min(began_at + ((first() - began_at) % *every_), goal) : goal;
    for (Count now = began_at;;) {
      if (now == next_report) {
        report([&] { report_.add(simulation(), elapsed_); });
        if (every_) next_report = std::min(now + *every_, goal);
      }
      if (now == goal || stop_.stop_requested()) return;

      const Count pause = samples_ ? std::min(next_report, samples_->next_after(now)) : next_report;
      const Count step = pause - now;
      const Stopwatch stopwatch;
      const Count completed = simulation().advance(step, watch);
      elapsed_ += stopwatch.read();
      if (completed < step) return;
      now += step;
      if (samples_) samples_->sample_if_due(simulation());
    }
  }

  // Prints part of the report. A run that has files to write goes on if that fails, as when its
  // terminal is gone. A closed pipe does stop it, since that is how `head` says that it has seen
  // enough.
  void report(const std::function<void()>& print_part) {
    if (has_lost_report_) return;
    try {
      print_part();
    } catch (const ClosedPipeError&) {
      is_pipe_closed_ = true;
      throw;
    } catch (const Error&) {
      if (stop_.stop_requested()) return;
      if (!saves_.any()) throw;
      has_lost_report_ = true;
      failures_.attempt([] { throw; });
    }
  }

  void checkpoint_if_due() {
    if (!saves_.is_checkpoint_due()) return;
    const Stopwatch stopwatch;
    saves_.update_checkpoint(*handle_, checkpoint_info());
    elapsed_ -= stopwatch.read();
  }

  void save_plot() const {
    if (!plot_ || !samples_ || !samples_->is_complete()) return;
    const World& start = loader_.start().world;
    const std::string prefix = start.name.empty() ? "" : start.name + ", ";
    plot_->save(drawing_of(samples_->chart(prefix + to_string(start.rule, start.grid))));
  }

  void save_result() {
    if (!flags_.output && !flags_.checkpoint) return;
    const std::stop_callback reassure(
        stop_, [] { note("the run is done, and is being saved; a second Ctrl-C abandons that"); });
    saves_.save_result(handle_->last_cells(),
                       flags_.checkpoint ? checkpoint_info() : CheckpointInfo{});
  }

  void save_stopped() {
    if (is_pipe_closed_ && !saves_.any()) return;
    note(fmt::format("stopped at generation {}{}", with_commas(simulation().generation()),
                     goal_ ? " of " + with_commas(*goal_) : ""));
    if (!saves_.any()) return;
    if (const auto saved = saves_.save_stopped(handle_->last_cells(), checkpoint_info())) {
      note("its progress is saved in " + saved->string());
      loader_.note_how_to_resume(*saved, goal_);
    }
  }

  const RunFlags& flags_;
  Backend& backend_;
  RunOptions options_;
  Count generations_;
  std::optional<Count> to_generation_;
  Count search_limit_;
  std::optional<Count> every_;
  int base_;
  RunSaves saves_;
  RunReport report_;
  std::optional<PictureFile> plot_;
  std::optional<PopulationSamples> samples_;  // With --plot, sampling begins once there is a goal.
  RunLoader loader_;
  std::unique_ptr<RunHandle> handle_;
  std::stop_token stop_;
  FailureKeeper failures_;
  bool has_lost_report_ = false;
  bool is_pipe_closed_ = false;
  std::optional<Count> goal_;  // The goal is unknown while a repeat is looked for.
  Seconds elapsed_{};          // The time spent on advancing, without that of checkpoints.
};

}  // namespace

Command run_command(Backend& backend) {
  const auto flags = std::make_shared<RunFlags>();
  return {.name = "run",
          .summary = "Advance a pattern, and report, print or save it",
          .examples =
              {"life run glider -g 4 --print", "life run r-pentomino -g 1103 --json",
               "life run '3o!' --grid 8x6 -g 2 --every 1 --print --numbers --border",
               "life run --grid 1024x1024 --edges wrap --random 0.5 --seed 1 -g 1e4 -o soup.rle",
               "life run gosper-gun -g 3e21 --checkpoint gun.mc --resume",
               "life run diehard --until-repeat", "life run acorn -g 6000 --plot acorn.svg",
               "life run soup.rle --to-generation 20000 --every 1000 --csv"},
          .groups = flags->groups(),
          .run = [flags, &backend] { return RunJob(*flags, backend).run(); }};
}

}  // namespace life::cli
