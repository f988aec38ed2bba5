// `life census` counts the objects that random soups leave, and keeps a log from which it can
// resume.
#include <fmt/format.h>

#include <memory>

#include "analysis/census/soups.h"
#include "analysis/ranking.h"
#include "base/text.h"
#include "cli/backend.h"
#include "cli/experiments/results_file.h"
#include "cli/output/rescue.h"
#include "cli/output/table.h"
#include "common/console.h"
#include "common/engine_flags.h"
#include "common/failure.h"
#include "common/interrupts.h"
#include "common/progress_bar.h"
#include "frontend/json.h"
#include "frontend/reports.h"
#include "frontend/rule_change.h"
#include "io/output_file.h"
#include "life/census.h"
#include "life/notation.h"
#include "system/memory.h"
#include "world/grid_text.h"
#include "world/soup_world.h"

namespace life::cli {
namespace {

constexpr Seconds save_interval{10};

struct CensusFlags {
  Flag soups{"--soups", "N", "Count what the soups from 0 to N - 1 leave (default 10,000)"};
  Flag root{"--root", "TEXT", "Chooses the soups, as in apgsearch (default: drawn, and reported)"};
  Flag rule{"--rule", "R", "Any 3x3 rule without B0, Generations too (default B3/S23)"};
  Flag symmetry{"--symmetry", "NAME", "C1 (default), C2_1, C4_4, D2_+1, D4_x1, D8_1, 8x32 ..."};
  Flag output{"-o,--output", "LOG", "Keep a log in apgsearch's format; - is standard output"};
  ResumeFlags existing;
  Flag json{"--json", "", "One JSON object, instead of the table"};
  EngineFlags speed;
  Flag memory = memory_flag();

  std::vector<FlagGroup> groups() {
    return {{"Soups", {&soups, &root, &rule, &symmetry}},
            {"Results", {&output, &existing.resume, &existing.overwrite, &json}},
            {"Speed", {&speed.threads, &speed.simd, &memory}}};
  }
};

// Returns the census to extend: an empty one, or with --resume the one in the log.
Census initial_census(const CensusFlags& flags, const ResultsFile& log) {
  const std::optional<Rule> rule = flags.rule.value(parse_census_rule);
  const std::optional<std::string> symmetry = flags.symmetry.value(parse_symmetry);
  if (!log.resumes()) {
    return {.root = flags.root ? flags.root.text() : fmt::format("l_{:x}", draw_seed()),
            .rule = rule.value_or(Rule{}),
            .symmetry = symmetry.value_or("C1")};
  }
  const std::string& name = flags.output.text();
  Census census = parse_log(read_file(name, platform::memory_limit({})), name);
  const auto require_same = [&](const Flag& flag, bool is_same, const std::string& logged) {
    if (flag && !is_same)
      throw InputError(fmt::format("{}: {} has {}; leave the flag out, or use another file",
                                   flag.name(), name, in_quotes(logged)));
  };
  require_same(flags.root, flags.root && flags.root.text() == census.root, census.root);
  require_same(flags.rule, rule == census.rule, to_string(census.rule));
  require_same(flags.symmetry, symmetry == census.symmetry, census.symmetry);
  return census;
}

void save(const Census& census, OutputClaim& log) {
  OutputFile file(log);
  file.write(to_log(census));
  file.commit();
}

// Returns the table of the longest-lived soups and the diehards, side by side.
std::string lifespans_table(const Census& census) {
  std::vector<TableRow> rows{{"settles at", "longest-lived", "dies at", "diehards"}};
  for (std::size_t rank = 0; rank < census.longest_lived.size(); ++rank) {
    TableRow& row = rows.emplace_back();
    for (const std::vector<Lifespan>* list : {&census.longest_lived, &census.diehards}) {
      if (rank >= list->size()) continue;
      row.push_back(with_commas((*list)[rank].settles_at));
      row.push_back(to_string(SoupName{census.root, (*list)[rank].soup, census.symmetry}));
    }
  }
  std::string text = format_table(rows, "><><");
  if (census.lifespans_from == 0) return text;
  return text + fmt::format("These are among the soups from {} on, as the log had no lifespans\n",
                            with_commas(census.lifespans_from));
}

// Returns the table for people. `counted_now` is the number of soups that this job counted in
// `seconds`.
std::string table_of(const Census& census, std::uint64_t counted_now, Seconds seconds) {
  const std::uint64_t total = total_of(census.objects);
  std::vector<TableRow> rows{{"count", "frequency", "name", "apgcode", "first found in"}};
  for (const auto& [code, count] : ranked(census.objects)) {
    const double share = static_cast<double>(count) / static_cast<double>(total);
    rows.push_back(
        {with_commas(count),
         share >= 0.001 ? fmt::format("{:.2f}%", 100 * share)
                        : "1 in " + with_commas(total / std::max<std::uint64_t>(count, 1)),
         std::string(common_name(code)), code,
         to_string(SoupName{census.root, census.samples.at(code).front(), census.symmetry})});
  }
  std::string text = fmt::format("{} in {} of {}, {}, from the root {}\n\n",
                                 counted(total, "object"), counted(census.soups, "soup"),
                                 to_string(census.rule), census.symmetry, census.root);
  if (total > 0) text += format_table(rows, ">><<<") + '\n';
  if (!census.longest_lived.empty()) text += lifespans_table(census) + '\n';
  if (total > 0 && census.rule != Rule{})
    text += fmt::format("To open one of those soups, add --rule {}\n", to_string(census.rule));
  if (counted_now == 0) return text;
  return text + fmt::format("{} in {:.2f} s: {:.0f} a second\n", counted(counted_now, "soup"),
                            seconds.count(), static_cast<double>(counted_now) / seconds.count());
}

// Extends the census until it is done or interrupted, and keeps the log up to date meanwhile.
void count_soups(Census& census, std::uint64_t soups, const ResultsFile& log, Backend& backend,
                 const RunOptions& options) {
  ProgressBar bar("Counting");
  Stopwatch since_save;
  const auto save_if_due = [&](double fraction) {
    bar.set(fraction);
    if (!log.is_resumable() || since_save.read() < save_interval) return;
    try {
      save(census, *log.claim());
    } catch (const Error& error) {
      note(fmt::format("note: the log is out of date: {}", error.what()));
    }
    since_save = {};
  };
  backend.extend(census, soups, options, {defer_interrupts().stop, save_if_due});
}

void note_how_to_resume(CensusFlags flags, const Census& census, const Backend& backend) {
  flags.root.given = {census.root};
  flags.existing.choose_resume();
  note("to resume: " + shell_command("census", flags.groups(), backend.is_cluster()));
}

int take_census(const CensusFlags& flags, Backend& backend) {
  constexpr std::int64_t default_soups = 10'000;
  const auto soups =
      static_cast<std::uint64_t>(flags.soups.value(parse_amount).value_or(default_soups));
  const RunOptions options = flags.speed.options(flags.memory);
  const ResultsFile log(flags.output, flags.existing, OutputClaim::Use::replace);
  Census census = initial_census(flags, log);
  if (flags.output && flags.output.text().ends_with(".csv"))
    note("note: the log is in apgsearch's format, not CSV; --json gives the counts as data");
  const std::uint64_t before = census.soups;
  if (before > soups)
    throw InputError(
        fmt::format("--soups: {} already has {}", flags.output.text(), with_commas(before)));

  const Stopwatch stopwatch;
  FailureKeeper failures;
  failures.attempt([&] { count_soups(census, soups, log, backend, options); });
  if (census.soups == before) failures.rethrow_if_any();
  const Seconds seconds = stopwatch.read();
  failures.attempt([&] {
    if (log.is_standard_output()) print(to_log(census));
    if (log.claim()) save_or_rescue(*log.claim(), [&](OutputClaim& file) { save(census, file); });
  });
  failures.attempt([&] {
    log.print_summary(flags.json ? json_line(census_record(census, seconds))
                                 : table_of(census, census.soups - before, seconds));
  });

  if (census.explodes())
    note(fmt::format("{} explodes: most soups grow without settling", to_string(census.rule)));
  if (census.soups < soups) {
    note(fmt::format("stopped after {} of {}{}", with_commas(census.soups), counted(soups, "soup"),
                     log.is_resumable() ? "" : "; with -o LOG, --resume could go on"));
    if (log.is_resumable()) note_how_to_resume(flags, census, backend);
  }
  failures.rethrow_if_any();
  return census.soups == soups ? status::done : status::bad_input;
}

}  // namespace

Command census_command(Backend& backend) {
  const auto flags = std::make_shared<CensusFlags>();
  return {
      .name = "census",
      .summary = "Count the objects that random soups leave, as apgsearch does",
      .examples = {"life census --soups 1000 --root lifeform",
                   "life census --soups 500 --rule HighLife --root a --symmetry D2_+1 -o log.txt",
                   "life census --soups 1000 -o log.txt --resume",
                   "life identify soup:lifeform:71"},
      .groups = flags->groups(),
      .run = [flags, &backend] { return take_census(*flags, backend); }};
}

}  // namespace life::cli
