// `life sweep` runs a sweep, writes a row of CSV for each trial, and prints the statistics.
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "base/progress.h"
#include "base/text.h"
#include "cli/backend.h"
#include "cli/experiments/results_file.h"
#include "cli/experiments/sweep_csv.h"
#include "cli/experiments/sweep_summary.h"
#include "cli/output/picture_file.h"
#include "cli/output/rescue.h"
#include "common/console.h"
#include "common/engine_flags.h"
#include "common/failure.h"
#include "common/interrupts.h"
#include "common/progress_bar.h"
#include "common/start_flags.h"
#include "format/rule_file/search.h"
#include "frontend/csv.h"
#include "frontend/reports.h"
#include "io/output_file.h"
#include "life/notation.h"
#include "world/grid_text.h"
#include "world/soup_world.h"

namespace life::cli {
namespace {

struct SweepFlags {
  Flag grid{"--grid", "WxH[,...]", "The sizes to try"};
  Flag edges = edges_flag();
  Flag random{"--random", "P|FROM:TO:STEP",
              "The densities to try, TO included; or a list, with commas (default 0.5)"};
  Flag rule{"--rule", "R", "A rule to try; give it again for more (default B3/S23)", true};
  Flag rule_path = rule_path_flag();
  Flag trials{"--trials", "N", "For each rule, size and density (default 100)"};
  Flag seed{"--seed", "S", "Repeats the sweep (default: drawn, and reported)"};
  Flag max_generations{"--max-generations", "N", "Give a trial up after N (default 1e6)"};
  Flag output{"-o,--output", "FILE.csv", "A row for each trial; - is standard output"};
  ResumeFlags existing;
  Flag plot{"--plot", "FILE", "Draw the summary: .svg or .png"};
  Flag json{"--json", "", "The summary as one JSON object a line"};
  EngineFlags speed;
  Flag memory = memory_flag();

  std::vector<FlagGroup> groups() {
    return {
        {"Trials", {&grid, &edges, &random, &rule, &rule_path, &trials, &seed, &max_generations}},
        {"Results", {&output, &existing.resume, &existing.overwrite, &plot, &json}},
        {"Speed", {&speed.threads, &speed.simd, &memory}}};
  }
};

template <class Value>
void refuse_repeats(const Flag& flag, const std::vector<Value>& values) {
  for (auto value = values.begin(); value != values.end(); ++value) {
    if (std::find(values.begin(), value, *value) != value)
      throw InputError(flag.name() + " has the same value twice");
  }
}

Sweep sweep_of(const SweepFlags& flags) {
  constexpr std::int64_t default_trials = 100;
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
      .trials =
          static_cast<std::uint64_t>(flags.trials.value(parse_amount).value_or(default_trials)),
      .seed = seed ? *seed : draw_seed(),
      .max_generations = flags.max_generations.value(parse_limit).value_or(default_search_limit)};
  const auto parse = [path = rule_path_of(flags.rule_path)](std::string_view text) {
    return parse_rule_alone(text, path);
  };
  if (flags.rule) sweep.rules = flags.rule.values(parse);
  refuse_repeats(flags.rule, sweep.rules);
  refuse_repeats(flags.grid, sweep.grids);
  refuse_repeats(flags.random, sweep.densities);
  return sweep;
}

// Writes a sweep's rows as they come. An existing file is not touched until the first flush.
class RowWriter {
 public:
  // The new rows go after the first `kept_bytes` of the file.
  RowWriter(const ResultsFile& results, CsvColumns columns, std::uint64_t kept_bytes)
      : results_(results), columns_(columns), kept_bytes_(kept_bytes) {}

  void add(const std::string& row) { waiting_ += row; }
  [[nodiscard]] bool has_waiting_rows() const { return !waiting_.empty(); }

  void flush() {
    std::string text = std::exchange(waiting_, {});
    if (!has_begun_ && kept_bytes_ == 0) text.insert(0, csv_header(columns_));
    if (!has_begun_ && results_.claim()) file_.emplace(*results_.claim(), kept_bytes_);
    has_begun_ = true;
    if (file_) file_->append(text);
    if (results_.is_standard_output()) {
      print(text);
      flush_output();
    }
  }

  void finish() {
    flush();
    if (!file_) return;
    const auto rescue = [&] {
      return save_as_new_file(with_tag(results_.claim()->path(), ".rescued"),
                              [&](OutputClaim& other) { file_->copy_to(other); });
    };
    save_or_rescue([&] { file_->sync(); }, rescue);
  }

 private:
  const ResultsFile& results_;
  CsvColumns columns_;
  std::uint64_t kept_bytes_;
  std::optional<GrowingFile> file_;
  std::string waiting_;
  bool has_begun_ = false;
};

void note_how_to_resume(SweepFlags flags, const Sweep& sweep, const Backend& backend) {
  flags.seed.given = {std::to_string(sweep.seed)};
  flags.existing.choose_resume();
  note("to resume: " + shell_command("sweep", flags.groups(), backend.is_cluster()));
}

int run(const SweepFlags& flags, Backend& backend) {
  const Sweep sweep = sweep_of(flags);
  const RunOptions options = flags.speed.options(flags.memory);
  check_runnable(sweep, options);
  refuse_same_file({&flags.output, &flags.plot});
  const std::optional<PictureFile> plot = plot_file(flags.plot);
  if (flags.existing.resume && !flags.seed)
    throw InputError("--resume needs --seed, as it was given or reported");
  const ResultsFile results(flags.output, flags.existing, OutputClaim::Use::append);
  if (!flags.seed) note(fmt::format("note: --seed {} repeats this sweep", sweep.seed));

  const SweepRecords records(sweep);
  SweepSummary summary;
  const auto summarise = [&](const Trial& trial) { add_to_summary(summary, sweep, trial); };
  const auto kept =
      results.resumes() ? read_sweep_csv(flags.output.text(), sweep, summarise) : KeptRows{};
  RowWriter rows(results, records.columns(), kept.bytes);
  std::uint64_t done = kept.trials;
  const auto take = [&](const Trial& trial) {
    if (flags.output) rows.add(records.row(trial));
    summarise(trial);
    ++done;
  };

  FailureKeeper failures;
  bool are_rows_saved = false;
  failures.attempt([&] {
    ProgressBar bar("Sweeping");
    // The watch is called before each task's trials are taken, so the rows so far are in the file
    // if a task fails.
    const auto write_rows = [&](double /*of_the_tasks*/) {
      if (rows.has_waiting_rows()) rows.flush();
      bar.set(share_of(done - kept.trials, sweep.size() - kept.trials));
    };
    backend.run_sweep(sweep, kept.trials, take, options, {defer_interrupts().stop, write_rows});
    rows.finish();
    are_rows_saved = true;
  });
  if (plot && done == sweep.size())
    failures.attempt([&] { plot->save(drawing_of(summary_chart(sweep, summary))); });
  if (done == kept.trials || results.is_standard_output()) failures.rethrow_if_any();
  failures.attempt([&] {
    results.print_summary(flags.json ? summary_json(sweep, summary)
                                     : summary_table(sweep, summary));
  });
  if (done < sweep.size())
    note(fmt::format("stopped after {} of {}", with_commas(done), counted(sweep.size(), "trial")));
  if ((done < sweep.size() || !are_rows_saved) && results.is_resumable())
    note_how_to_resume(flags, sweep, backend);
  failures.rethrow_if_any();
  return status::done;
}

}  // namespace

Command sweep_command(Backend& backend) {
  const auto flags = std::make_shared<SweepFlags>();
  return {
      .name = "sweep",
      .summary = "Measure how long random starts last, over densities, sizes and rules",
      .examples =
          {"life sweep --grid 32x32 --edges wrap --random 0.1:0.9:0.1 --trials 200 --seed 1",
           "life sweep --grid 10x10,20x20 --rule Life --rule HighLife -o runs.csv --plot runs.svg"},
      .groups = flags->groups(),
      .run = [flags, &backend] { return run(*flags, backend); }};
}

}  // namespace life::cli
