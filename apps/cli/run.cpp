// life run
#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <memory>
#include <utility>

#include "command.h"
#include "console.h"
#include "core/platform.h"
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

/// One use of the command. Making it checks all the flags that can be checked without the pattern.
class Runner {
 public:
  Runner(const RunFlags& flags, Machine& machine)
      : flags_(flags),
        machine_(machine),
        options_(flags.speed.options(flags.start.read.memory)),
        generations_(flags.generations.value(parse_count).value_or(default_generations)),
        to_generation_(flags.to_generation.value(parse_count)),
        search_limit_(flags.max_generations.value(parse_count).value_or(default_search_limit)),
        every_(flags.every.value(parse_interval)),
        base_(flags.start.read.base.value(parse_base).value_or(0)),
        saves_(flags.saves, {.base = base_, .memory = options_.memory}, machine.is_cluster()),
        report_(flags.report, base_, saves_.uses_standard_output()),
        plot_(plot_file(flags.plot, flags.saves.output)) {
    refuse_together(flags.generations, flags.to_generation);
    refuse_together(flags.generations, flags.until_repeat);
    refuse_together(flags.to_generation, flags.until_repeat);
    if (!flags.until_repeat) refuse_idle({&flags.max_generations}, "without --until-repeat");
  }

  int run() {
    const std::unique_ptr<Stage> stage = load();
    const Simulation& simulation = stage->simulation();
    const InterruptTokens interrupts = defer_interrupts();
    saves_.begin(*stage, flags_.start.pattern ? flags_.start.pattern.text() : "",
                 interrupts.second);
    // Whatever goes wrong from here on, the work that was done is saved.
    std::optional<platform::PipeGrace> grace;
    if (saves_.any() || plot_) grace.emplace();
    std::exception_ptr failure;
    try {
      if (flags_.until_repeat) search(*stage, interrupts.first);
      report_.begin();
      advance(*stage, interrupts.first);
      if (simulation.generation() == goal_) {
        if (!machine_.is_cluster()) report_.put_board_if_it_fits(simulation);
        const bool is_dense = options_.engine == EngineKind::dense || machine_.is_cluster();
        report_.end(simulation, generations_, seconds_.count(), is_dense && !flags_.until_repeat);
      }
    } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): the exit status tells of it
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    try {
      save(*stage, interrupts.first);
    } catch (const Error&) {
      failure = std::current_exception();
    }
    plot_.save_if_whole();
    if (failure) std::rethrow_exception(failure);
    return status::done;
  }

 private:
  std::unique_ptr<Stage> load() {
    auto [start, stage] =
        machine_.stage(flags_.start, options_, [&](const Rule& rule, const Grid& grid) {
          report_.require_printable(grid);
          saves_.require_room_for(rule, grid);
        });
    const std::optional<Destination>& result = saves_.result();
    const bool writes_pairs = result && result->format() == Format::pairs;
    if (start.format != Format::pairs && !writes_pairs && !flags_.report.numbers) {
      refuse_idle({&flags_.start.read.base}, "without pairs or --numbers");
    }
    const Count first = start.world.generation;
    if (!flags_.until_repeat) set_goal(first, to_generation_.value_or(first + generations_));

    const auto seed = start.soup ? std::optional(start.soup->seed) : std::nullopt;
    report_.describe(start.world.rule, start.world.grid, seed);
    plot_.describe(start.world);
    if (seed && !flags_.start.seed && !report_.shows_seed()) note_seed(*seed);
    return std::move(stage);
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
  void search(Stage& stage, const std::stop_token& stop) {
    const Simulation& simulation = stage.simulation();
    ProgressBar bar("Looking for a repeat");
    const Count first = simulation.generation();
    const std::function<void()> go_back = every_ || plot_ ? stage.bookmark() : nullptr;
    const Stopwatch stopwatch;
    const Watch watch{.stop = stop, .progress = [&](double fraction) {
                        bar.set(fraction);
                        seconds_ -= saves_.keep_up(stage);
                      }};
    report_.set_cycle(stage.find_repeat(search_limit_, watch));
    seconds_ += stopwatch.read();
    set_goal(first, simulation.generation());
    if (go_back) go_back();
  }

  void advance(Stage& stage, const std::stop_token& stop) {
    Simulation& simulation = stage.simulation();
    ProgressBar bar("Running");
    const auto report = [&] { report_.add(simulation, seconds_.count()); };
    const Count first = simulation.generation();
    const Count total = goal_.value_or(first) - first;
    const Watch watch{.stop = stop, .progress = [&](double /*of_the_leg*/) {
                        bar.set(share_of(simulation.generation() - first, total));
                        seconds_ -= saves_.keep_up(stage);
                      }};
    if (every_ || total == 0) print_unless_stuck(report);
    plot_.begin(simulation, first, first + total);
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

  void save(Stage& stage, const std::stop_token& interrupt) {
    const Simulation& simulation = stage.simulation();
    const bool finished = simulation.generation() == goal_;
    if (!finished) {
      note(fmt::format("stopped at generation {}{}", with_commas(simulation.generation()),
                       goal_ ? " of " + with_commas(*goal_) : ""));
    }
    if (!saves_.any()) return;
    const std::stop_callback reassure(finished ? interrupt : std::stop_token(), [] {
      note("the run is done, and is being saved; a second interrupt abandons that");
    });
    const Outgoing cells = stage.last_cells();
    finished ? saves_.save_result(cells) : saves_.save_stopped(cells, goal_);
  }

  const RunFlags& flags_;
  Machine& machine_;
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

Command run_command(Machine& machine) {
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
          .run = [flags, &machine] { return Runner(*flags, machine).run(); }};
}

}  // namespace life::cli
