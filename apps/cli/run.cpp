// life run
#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <memory>
#include <utility>

#include "command.h"
#include "console.h"
#include "core/progress.h"
#include "core/text.h"
#include "engine_flags.h"
#include "flag_values.h"
#include "interrupts.h"
#include "life/cycle.h"
#include "life/notation.h"
#include "progress_bar.h"
#include "run_plot.h"
#include "run_report.h"
#include "run_saves.h"
#include "start.h"

namespace life::cli {
namespace {

constexpr int default_generations = 100;

struct RunFlags {
  StartFlags start;
  Flag generations{"-g,--generations", "N", "Advance by N: 1000, 1,000, 1e6 or 2^40 (default 100)"};
  Flag to_generation{"--to-generation", "N", "Advance to generation N, counting from the file's"};
  Flag until_repeat{"--until-repeat", "",
                    "Advance until the cells die out or repeat, perhaps moved"};
  Flag max_generations{"--max-generations", "N", "Give that up after N (default 1e6)"};
  Flag every{"--every", "K", "Report the start, every K-th generation and the last"};
  Flag plot{"--plot", "FILE", "Draw the population against the generation: .svg or .png"};
  SaveFlags saves;
  ReportFlags report;
  EngineFlags speed;

  std::vector<FlagGroup> groups() {
    return {start.group(),
            start.read.group(),
            {"Run", {&generations, &to_generation, &until_repeat, &max_generations, &every, &plot}},
            saves.group(),
            report.group(),
            speed.group()};
  }
};

// Only a grid that is mostly empty fits in less than the dense engine needs.
void require_room_when_full(const Rule& rule, const Grid& grid, RunOptions options) {
  if (options.engine != EngineKind::automatic || !grid.is_finite()) return;
  options.engine = EngineKind::dense;
  check_runnable(rule, grid, options);
}

/// One use of the command. Making it checks all the flags that can be checked without the pattern.
class Runner {
 public:
  explicit Runner(const RunFlags& flags)
      : flags_(flags),
        options_(flags.speed.options(flags.start.read.memory)),
        generations_(flags.generations.value(parse_count).value_or(default_generations)),
        to_generation_(flags.to_generation.value(parse_count)),
        search_limit_(flags.max_generations.value(parse_count).value_or(default_search_limit)),
        every_(flags.every.value(parse_interval)),
        base_(flags.start.read.base.value(parse_base).value_or(0)),
        saves_(flags.saves, {.base = base_, .memory = options_.memory}),
        report_(flags.report, base_, saves_.uses_standard_output()),
        plot_(plot_file(flags.plot, flags.saves.output)) {
    refuse_together(flags.generations, flags.to_generation);
    refuse_together(flags.generations, flags.until_repeat);
    refuse_together(flags.to_generation, flags.until_repeat);
    if (!flags.until_repeat) refuse_idle({&flags.max_generations}, "without --until-repeat");
  }

  int run() {
    Simulation simulation = load();
    const InterruptTokens interrupts = defer_interrupts();
    saves_.begin(simulation, flags_.start.pattern ? flags_.start.pattern.text() : "",
                 interrupts.second);
    // Whatever goes wrong from here on, the work that was done is saved.
    std::exception_ptr failure;
    try {
      if (flags_.until_repeat) search(simulation, interrupts.first);
      report_.begin();
      advance(simulation, interrupts.first);
      if (simulation.generation() == goal_) {
        report_.end(simulation, generations_, seconds_.count(),
                    options_.engine == EngineKind::dense && !flags_.until_repeat);
        plot_.save();
      }
    } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): the exit status tells of it
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    save(std::move(simulation), interrupts.first);
    if (failure) std::rethrow_exception(failure);
    return status::done;
  }

 private:
  Simulation load() {
    const std::optional<Destination>& result = saves_.result();
    Start start = make_start(flags_.start, [&](const Rule& rule, const Grid& grid) {
      check_runnable(rule, grid, options_);
      if (flags_.start.random && !flags_.start.soup_size)
        require_room_when_full(rule, grid, options_);
      report_.require_printable(grid);
      if (result) result->require_room_for(rule);
    });
    const bool writes_pairs = result && result->format() == Format::pairs;
    if (start.format != Format::pairs && !writes_pairs && !flags_.report.numbers) {
      refuse_idle({&flags_.start.read.base}, "without pairs or --numbers");
    }
    const Count first = start.world.generation;
    if (!flags_.until_repeat) set_goal(first, to_generation_.value_or(first + generations_));

    const ProgressBar bar("Loading");
    const auto seed = start.soup ? std::optional(start.soup->seed) : std::nullopt;
    report_.describe(start.world.rule, start.world.grid, seed);
    plot_.describe(start.world);
    Simulation simulation(std::move(start.world), options_);
    if (seed && !flags_.start.seed && !report_.shows_seed()) note_seed(*seed);
    return simulation;
  }

  void set_goal(const Count& first, const Count& last) {
    if (last < first) {
      throw InputError(fmt::format("--to-generation: the pattern is already at generation {}",
                                   with_commas(first)));
    }
    goal_ = last;
    generations_ = last - first;
  }

  // Finds the goal, and ends there unless the way to it is to be reported.
  void search(Simulation& simulation, const std::stop_token& stop) {
    ProgressBar bar("Looking for a repeat");
    const Count first = simulation.generation();
    const std::optional<World> start =
        every_ || plot_ ? std::optional(simulation.world()) : std::nullopt;
    const Stopwatch stopwatch;
    const Watch watch{.stop = stop, .progress = [&](double fraction) {
                        bar.set(fraction);
                        seconds_ -= saves_.keep_up(simulation);
                      }};
    report_.set_cycle(advance_until_repeat(simulation, search_limit_, watch));
    seconds_ += stopwatch.read();
    set_goal(first, simulation.generation());
    if (start) simulation.restart(*start);
  }

  void advance(Simulation& simulation, const std::stop_token& stop) {
    ProgressBar bar("Running");
    const auto report = [&] { report_.add(simulation, seconds_.count()); };
    const Count first = simulation.generation();
    const Count total = goal_.value_or(first) - first;
    const Watch watch{.stop = stop, .progress = [&](double /*of_the_leg*/) {
                        bar.set(share_of(simulation.generation() - first, total));
                        seconds_ -= saves_.keep_up(simulation);
                      }};
    if (every_ || total == 0) print_unless_stuck(report);
    plot_.begin(simulation, total);
    for (Count done = 0; done < total && !stop.stop_requested();) {
      const Count to_report = every_ ? *every_ - (done % *every_) : total;
      const Count leg = plot_.leg(simulation, std::min(to_report, total - done));
      const Stopwatch stopwatch;
      const Count completed = simulation.advance(leg, watch);
      seconds_ += stopwatch.read();
      if (completed < leg) return;
      done += leg;
      plot_.sample_if_due(simulation);
      if (leg == to_report || done == total) print_unless_stuck(report);
    }
  }

  void save(Simulation simulation, const std::stop_token& interrupt) {
    const bool finished = simulation.generation() == goal_;
    if (!finished) {
      note(fmt::format("stopped at generation {}{}", with_commas(simulation.generation()),
                       goal_ ? " of " + with_commas(*goal_) : ""));
    }
    if (!saves_.any()) return;
    const std::stop_callback reassure(finished ? interrupt : std::stop_token(), [] {
      note("the run is done, and is being saved; a second interrupt abandons that");
    });
    const World world = take_world(std::move(simulation));
    finished ? saves_.save_result(world) : saves_.save_stopped(world, goal_);
  }

  // Frees the engine's memory before the slow part of a save.
  static World take_world(Simulation simulation) {
    const ProgressBar bar("Collecting");
    return simulation.world();
  }

  const RunFlags& flags_;
  RunOptions options_;
  Count generations_;
  std::optional<Count> to_generation_;
  Count search_limit_;
  std::optional<Count> every_;
  int base_;
  RunSaves saves_;
  RunReport report_;
  RunPlot plot_;
  std::optional<Count> goal_;  // unknown while a repeat is looked for
  Seconds seconds_{};          // spent advancing
};

}  // namespace

Command run_command() {
  const auto flags = std::make_shared<RunFlags>();
  return {.name = "run",
          .summary = "Advance a pattern, and report, print or save it",
          .examples =
              {"life run glider -g 4 --print", "life run r-pentomino -g 1103 --json",
               "life run '3o!' --grid 8x6 -g 2 --every 1 --print --numbers --border",
               "life run --grid 1024x1024 --edges wrap --random 0.5 --seed 1 -g 1e4 -o soup.rle",
               "life run gosper-gun -g 3e21 --checkpoint gun.mc", "life run diehard --until-repeat",
               "life run acorn -g 6000 --plot acorn.svg",
               "life run soup.rle --to-generation 20000 --every 1000 --csv"},
          .groups = flags->groups(),
          .run = [flags] { return Runner(*flags).run(); }};
}

}  // namespace life::cli
