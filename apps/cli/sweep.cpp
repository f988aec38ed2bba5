// life sweep
#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <memory>

#include "console.h"
#include "core/platform.h"
#include "core/soup_world.h"
#include "engine_flags.h"
#include "format/grid_text.h"
#include "interrupts.h"
#include "life/notation.h"
#include "machine.h"
#include "picture_file.h"
#include "progress_bar.h"
#include "resume_flags.h"
#include "start.h"
#include "sweep_csv.h"
#include "sweep_summary.h"

namespace life::cli {
namespace {

struct SweepFlags {
  Flag grid{"--grid", "WxH[,...]", "The sizes to try"};
  Flag edges = edges_flag();
  Flag random{"--random", "P|FROM:TO:STEP",
              "The densities to try, TO included; or a list, with commas (default 0.5)"};
  Flag rule{"--rule", "R", "A rule to try; give it again for more (default B3/S23)", true};
  Flag trials{"--trials", "N", "For each rule, size and density (default 100)"};
  Flag seed{"--seed", "S", "Repeats the sweep (default: drawn, and reported)"};
  Flag max_generations{"--max-generations", "N", "Give a trial up after N (default 1e6)"};
  ResumeFlags csv{
      .output = {"-o,--output", "FILE.csv", "A row for each trial; - is standard output"}};
  Flag plot{"--plot", "FILE", "Draw the summary: .svg or .png"};
  Flag json{"--json", "", "The summary as one JSON object a line"};
  EngineFlags speed;
  Flag memory = memory_flag();
};

template <class Value>
void refuse_repeats(const Flag& flag, const std::vector<Value>& values) {
  for (auto value = values.begin(); value != values.end(); ++value) {
    if (std::find(values.begin(), value, *value) != value)
      throw InputError(flag.name() + " has the same value twice");
  }
}

Sweep sweep_of(const SweepFlags& flags) {
  constexpr std::int64_t usual_trials = 100;
  const Edges edges = flags.edges.value(parse_edges).value_or(Edges::dead);
  const auto grids = flags.grid.value([&](std::string_view text) {
    std::vector<Grid> listed;
    for (const std::string_view size : split(text, ','))
      listed.emplace_back(parse_size(trimmed(size)), edges);
    return listed;
  });
  if (!grids) throw InputError("give the grids to try, such as --grid 32x32,64x64");
  const auto parse_limit = [](std::string_view text) {
    return parse_between(text, 0, std::int64_t{1} << 59);
  };
  const std::optional<std::uint64_t> seed = flags.seed.value(parse_seed);
  Sweep sweep{
      .grids = *grids,
      .densities = flags.random.value(parse_densities).value_or(std::vector{0.5}),
      .trials = static_cast<std::uint64_t>(flags.trials.value(parse_amount).value_or(usual_trials)),
      .seed = seed ? *seed : draw_seed(),
      .max_generations = flags.max_generations.value(parse_limit).value_or(default_search_limit)};
  if (flags.rule) sweep.rules = flags.rule.values(parse_rule_alone);
  refuse_repeats(flags.rule, sweep.rules);
  refuse_repeats(flags.grid, sweep.grids);
  refuse_repeats(flags.random, sweep.densities);
  return sweep;
}

int run(const SweepFlags& flags, Machine& machine) {
  const Sweep sweep = sweep_of(flags);
  const RunOptions options = flags.speed.options(flags.memory);
  check_runnable(sweep, options);
  const std::optional<PictureFile> plot = plot_file(flags.plot, flags.csv.output);
  const bool resumes = flags.csv.check();
  if (flags.csv.resume && !flags.seed)
    throw InputError("--resume needs --seed, as it was given or reported");
  if (!flags.seed) note(fmt::format("note: --seed {} repeats this sweep", sweep.seed));

  const SweepCsv csv(sweep);
  SweepSummary summary(sweep);
  const auto kept =
      resumes ? csv.read(flags.csv.path(), [&](const Trial& trial) { summary.add(trial); })
              : SweepCsv::Kept{};
  const std::stop_token interrupt = defer_interrupts().first;
  std::optional<GrowingFile> file;
  if (flags.csv.output && !flags.csv.uses_standard_output())
    file.emplace(flags.csv.path(), kept.bytes);
  std::string rows(kept.bytes == 0 ? SweepCsv::header : "");
  const auto write_rows = [&] {
    if (file) file->append(rows);
    if (flags.csv.uses_standard_output() && !rows.empty())
      print_unless_stuck([&] {
        print(rows);
        flush_output();
      });
    rows.clear();
  };

  std::uint64_t done = kept.trials;
  const auto take = [&](const Trial& trial) {
    rows += csv.row(trial);
    summary.add(trial);
    ++done;
  };
  {
    ProgressBar bar("Sweeping");
    // The watch is called before each task's trials are taken, so rows are in the file by a
    // failure.
    machine.run_sweep(sweep, kept.trials, take, options,
                      {interrupt, [&](double /*of_the_tasks*/) {
                         write_rows();
                         bar.set(static_cast<double>(done - kept.trials) /
                                 static_cast<double>(sweep.size() - kept.trials));
                       }});
  }
  write_rows();
  // Either may fail, and the other then still has the work.
  const platform::PipeGrace grace;
  std::exception_ptr failure;
  try {
    flags.csv.print_summary(flags.json ? summary.json() : summary.table());
  } catch (const Error&) {
    failure = std::current_exception();
  }
  if (plot && done == sweep.size()) plot->save(drawing_of(summary.chart()));
  if (failure) std::rethrow_exception(failure);
  if (done < sweep.size()) {
    note(fmt::format(
        "stopped after {} of {}{}", with_commas(done), counted(sweep.size(), "trial"),
        file && !flags.csv.is_stream()
            ? fmt::format("; the same flags, with --seed {} and --resume, go on", sweep.seed)
            : ""));
  }
  return status::done;
}

}  // namespace

Command sweep_command(Machine& machine) {
  const auto flags = std::make_shared<SweepFlags>();
  return {
      .name = "sweep",
      .summary = "Measure how long random starts last, over densities, sizes and rules",
      .examples =
          {"life sweep --grid 32x32 --edges wrap --random 0.1:0.9:0.1 --trials 200 --seed 1",
           "life sweep --grid 10x10,20x20 --rule Life --rule HighLife -o runs.csv --plot runs.svg"},
      .groups = {{"Trials",
                  {&flags->grid, &flags->edges, &flags->random, &flags->rule, &flags->trials,
                   &flags->seed, &flags->max_generations}},
                 {"Results",
                  {&flags->csv.output, &flags->csv.resume, &flags->csv.overwrite, &flags->plot,
                   &flags->json}},
                 {"Speed", {&flags->speed.threads, &flags->speed.simd, &flags->memory}}},
      .run = [flags, &machine] { return run(*flags, machine); }};
}

}  // namespace life::cli
