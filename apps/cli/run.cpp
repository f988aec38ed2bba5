// life run
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <exception>
#include <memory>
#include <utility>

#include "command.h"
#include "console.h"
#include "core/text.h"
#include "destination.h"
#include "flag_values.h"
#include "interrupts.h"
#include "life/notation.h"
#include "life/simulation.h"
#include "progress_bar.h"
#include "run_report.h"
#include "start.h"

namespace life::cli {
namespace {

constexpr int default_generations = 100;
constexpr std::int64_t most_threads = 4096;

struct RunFlags {
  StartFlags start;
  Flag generations{"-g,--generations", "N", "Advance by N: 1000, 1,000, 1e6 or 2^40 (default 100)"};
  Flag to_generation{"--to-generation", "N", "Advance to generation N, counting from the file's"};
  Flag every{"--every", "K", "Report the start, every K-th generation and the last"};
  Flag output{"-o,--output", "FILE",
              "Save the result as .rle, .cells or .pairs; - is standard output"};
  Flag output_format = Destination::format_flag();
  ReportFlags report;
  Flag engine{"--engine", "NAME", "auto (default), dense or reference"};
  Flag threads{"--threads", "N", "The most to use (default: every core)"};
  Flag simd{"--simd", "NAME", "AVX-512, AVX2, SSE4, SSSE3, NEON or scalar (default: the best)"};

  std::vector<FlagGroup> groups() {
    return {start.group(),
            start.read.group(),
            {"Run", {&generations, &to_generation, &every, &output, &output_format}},
            report.group(),
            {"Speed", {&engine, &threads, &simd}}};
  }
};

RunOptions run_options(const RunFlags& flags) {
  return {.engine = flags.engine.value(parse_engine).value_or(EngineKind::automatic),
          .threads = flags.threads.value([](std::string_view text) {
            return static_cast<unsigned>(parse_between(text, 1, most_threads));
          }),
          .simd = flags.simd.value(parse_simd),
          .memory = flags.start.read.memory.value(parse_bytes)};
}

std::optional<Destination> destination_of(const RunFlags& flags, int base) {
  if (flags.output) return Destination(flags.output.text(), flags.output_format, base);
  refuse_idle({&flags.output_format}, "without -o");
  return std::nullopt;
}

std::string for_shell(std::string_view word) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || only_of({&c, 1}, "./_-");
  };
  if (std::ranges::all_of(word, is_plain)) return std::string(word);
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
  return quoted + '\'';
}

/// One use of the command. Making it checks all the flags that can be checked without the pattern.
class Runner {
 public:
  explicit Runner(const RunFlags& flags)
      : flags_(flags),
        options_(run_options(flags)),
        generations_(flags.generations.value(parse_count).value_or(default_generations)),
        to_generation_(flags.to_generation.value(parse_count)),
        every_(flags.every.value(parse_count)),
        base_(flags.start.read.base.value(parse_base).value_or(0)),
        destination_(destination_of(flags, base_)),
        report_(flags.report, base_, destination_ && destination_->is_standard_output()) {
    refuse_together(flags.generations, flags.to_generation);
    if (options_.engine == EngineKind::reference && options_.simd != Simd::scalar)
      refuse_idle({&flags.simd}, "on the reference engine");
    if (every_ == 0) throw InputError("--every: the interval must be 1 or more");
  }

  int run() {
    Simulation simulation = begin();
    const InterruptTokens interrupts = defer_interrupts();
    // Whatever goes wrong from here on, the work that was done is saved.
    std::exception_ptr failure;
    try {
      advance(simulation, interrupts.first);
      if (simulation.generation() == goal_) report_.end(simulation, generations_, seconds_);
    } catch (const Error&) {
      failure = std::current_exception();
    }
    if (simulation.generation() < goal_) {
      save_partial(std::move(simulation), interrupts.second);
    } else if (destination_) {
      save_result(*destination_, finish(std::move(simulation)), interrupts.second);
    }
    if (failure) std::rethrow_exception(failure);
    return status::done;
  }

 private:
  Simulation begin() {
    Start start = make_start(flags_.start, [&](const Rule& rule, const Grid& grid) {
      check_runnable(rule, grid, options_);
      report_.require_printable(grid);
      if (destination_) destination_->require_room_for(rule);
    });
    const bool writes_pairs = destination_ && destination_->format() == Format::pairs;
    if (start.format != Format::pairs && !writes_pairs && !flags_.report.numbers) {
      refuse_idle({&flags_.start.read.base}, "without pairs or --numbers");
    }
    set_goal(start.world.generation);

    const ProgressBar bar("Loading");
    const Rule rule = start.world.rule;
    const Grid grid = start.world.grid;
    Simulation simulation(std::move(start.world), options_);
    if (start.seed && !flags_.start.seed && !report_.shows_seed()) {
      note(fmt::format("note: --seed {} repeats this start", *start.seed));
    }
    report_.begin(rule, grid, start.seed);
    return simulation;
  }

  void set_goal(const Count& first_generation) {
    goal_ = to_generation_.value_or(first_generation + generations_);
    generations_ = goal_ - first_generation;
    if (generations_ < 0) {
      throw InputError(fmt::format("--to-generation: the pattern is already at generation {}",
                                   with_commas(first_generation)));
    }
  }

  void advance(Simulation& simulation, const std::stop_token& stop) {
    ProgressBar bar("Running");
    const auto report = [&] { report_.add(simulation, seconds_); };
    if (every_ || generations_ == 0) print_unless_stuck(report);
    for (Count done = 0; done < generations_;) {
      const Count leg = std::min(every_.value_or(generations_), generations_ - done);
      const Watch watch{
          .stop = stop, .progress = [&](double fraction) {
            bar.set((done.to_double() + (fraction * leg.to_double())) / generations_.to_double());
          }};
      const auto start = std::chrono::steady_clock::now();
      const Count completed = simulation.advance(leg, watch);
      seconds_ += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
      if (completed < leg) return;
      done += leg;
      print_unless_stuck(report);
    }
  }

  // Takes the simulation, to free its memory before the slow part of a save.
  static World finish(Simulation simulation) {
    const ProgressBar bar("Collecting");
    return simulation.world();
  }

  static void save_result(const Destination& destination, const World& world,
                          const std::stop_token& abandon) {
    try {
      destination.save(world, abandon);
    } catch (const InputError&) {
      if (const std::optional<Destination> fallback = destination.fallback()) {
        fallback->save(world, abandon);
        note("saved the result as " + fallback->path().string() + " instead");
      }
      throw;
    }
  }

  void save_partial(Simulation simulation, const std::stop_token& abandon) const {
    note(fmt::format("stopped at generation {} of {}", with_commas(simulation.generation()),
                     with_commas(goal_)));
    const std::optional<Destination> partial =
        destination_ ? destination_->partial() : std::nullopt;
    if (!partial) return;
    save_result(*partial, finish(std::move(simulation)), abandon);
    note("saved it as " + partial->path().string());
    if (partial->format() != Format::rle) return;
    note(fmt::format("to resume: life run {} --to-generation {} -o {}",
                     for_shell(partial->path().string()), goal_.to_string(),
                     for_shell(flags_.output.text())));
  }

  const RunFlags& flags_;
  RunOptions options_;
  Count generations_;
  std::optional<Count> to_generation_;
  std::optional<Count> every_;
  int base_;
  std::optional<Destination> destination_;
  RunReport report_;
  Count goal_;
  double seconds_ = 0;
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
               "life run soup.rle --to-generation 20000 --every 1000 --csv"},
          .groups = flags->groups(),
          .run = [flags] { return Runner(*flags).run(); }};
}

}  // namespace life::cli
