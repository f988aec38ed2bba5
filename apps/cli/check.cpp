// life check
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <new>

#include "check_report.h"
#include "console.h"
#include "core/names.h"
#include "core/platform.h"
#include "core/workers.h"
#include "flag_values.h"
#include "format/codec.h"
#include "format/file_io.h"
#include "format/grid_text.h"
#include "life/notation.h"
#include "progress_bar.h"
#include "start.h"

namespace life::cli {
namespace {

constexpr auto assignments =
    std::to_array<Named<const Assignment*>>({{&ten, ten.name}, {&lab, lab.name}});
// Reading takes about ten times a file's size, on each core.
constexpr std::uint64_t largest_transcript = std::uint64_t{64} << 20;

struct CheckFlags {
  Flag files{"FILE", "FILE", "What a program printed; - is standard input", true};
  Flag assignment{"--assignment", "ten|lab", "Fixes the edges, size and numbering"};
  Flag start{"--start", "PATTERN",
             "The first board: a pattern, an answer file, or an assignment's example"};
  Flag boards{"--boards", "N", "How many boards there should be, the start included"};
  Flag rule{"--rule", "R", "Default B3/S23"};
  Flag edges{"--edges", "dead|wrap|ring", "Default: any one kind that explains the whole run"};
  Flag base{"--base", "0|1", "The number of the first row and column (default 0)"};
  Flag grid{"--grid", "WxH", "The boards have W columns and H rows (default: as they look)"};
  Flag chars{"--chars", "XY",
             "The characters for live and dead cells, such as '# ' (default: as they look)"};
  Flag json{"--json", "", "One JSON object for each file"};
  Flag csv{"--csv", "", "One row for each file"};

  std::vector<FlagGroup> groups() {
    return {{"What is expected", {&files, &assignment, &start, &boards, &rule, &edges, &base}},
            {"How to read the boards", {&grid, &chars}},
            {"Report", {&json, &csv}}};
  }
};

// Several flags may say the same thing, but not different things.
template <class Value>
void settle(std::optional<Value>& value, const std::optional<Value>& also, const Flag& flag,
            std::string_view what) {
  if (value && also && *value != *also)
    throw InputError(fmt::format("{} contradicts the other flags about {}", flag.name(), what));
  if (also) value = also;
}

Numbering numbering_of(const CheckFlags& flags) {
  const auto find = [](std::string_view name) {
    return value_in(assignments, name, "an assignment");
  };
  const Assignment* assignment = flags.assignment.value(find).value_or(nullptr);
  std::optional<int> base = flags.base.value(parse_base);
  if (assignment != nullptr) settle<int>(base, assignment->base, flags.assignment, "the numbering");
  return {assignment, base.value_or(0)};
}

PatternText start_text(const std::string& argument, const Assignment* assignment) {
  std::error_code ignored;
  const auto example = assignment != nullptr ? assignment->example(argument) : std::nullopt;
  if (example && !std::filesystem::is_regular_file(argument, ignored))
    return {std::string(*example), argument};
  return find_pattern(argument, platform::memory_limit({}));
}

// The start is placed anew for each file, as only then is the size of the grid known.
std::function<check::Board(const Grid&)> start_placer(const std::string& argument,
                                                      Numbering numbering) {
  const PatternText start = start_text(argument, numbering.assignment);
  const Format format =
      start.format ? *start.format : detect_format(Source(start.text, start.name));
  const auto read = [start, format, base = numbering.base](const Grid& grid) {
    const ReadOptions options{
        .format = format, .grid = {.grid = grid}, .base = base, .memory = largest_transcript};
    return format == Format::pairs ? read_listed_cells(start.text, start.name, options)
                                   : parse_world(start.text, start.name, options).world.pattern;
  };
  if (read(Grid{}).highest_state() > 1)
    throw InputError("--start: the pattern has more than two states");
  return [read](const Grid& grid) { return check::Board(read(grid), grid.frame()); };
}

check::Expectations expectations_of(const CheckFlags& flags, Numbering numbering) {
  check::Expectations expected{
      .hints = {.symbols = flags.chars.value(parse_symbols), .size = flags.grid.value(parse_size)},
      .edges = flags.edges.value(parse_edges)};
  if (const auto parsed = flags.rule.value(parse_rule)) {
    expected.rule = parsed->rule;
    const std::optional<Grid> grid = parsed->grid;
    if (expected.rule.states() != 2 || (grid && (!grid->is_finite() || !grid->edges()))) {
      throw InputError(
          "--rule: only birth/survival rules of two states, with dead or wrapped edges, can be "
          "checked");
    }
    if (grid) settle<Size>(expected.hints.size, grid->size(), flags.rule, "the size");
    if (grid) settle(expected.edges, grid->edges(), flags.rule, "the edges");
  }
  if (const Assignment* assignment = numbering.assignment) {
    settle(expected.hints.size, assignment->size, flags.assignment, "the size");
    settle<Edges>(expected.edges, assignment->edges, flags.assignment, "the edges");
    expected.hints.square = !expected.hints.size;
    expected.stops_when_empty = assignment == &lab;
  }
  expected.boards = flags.boards.value([](std::string_view text) {
    return static_cast<std::size_t>(parse_between(text, 2, most_generations));
  });
  if (flags.start) expected.start = start_placer(flags.start.text(), numbering);
  return expected;
}

CheckedFile check_file(const std::string& name, const check::Expectations& expected) {
  CheckedFile file{.name = name, .verdict = {}, .error = {}};
  try {
    const std::string text = name == "-"
                                 ? read_stream(stdin, "standard input", 2 * largest_transcript)
                                 : read_file(name, largest_transcript);
    file.verdict = check::check_transcript(text, expected);
  } catch (const MemoryLimitError&) {
    file.error = "it is over " + byte_size(largest_transcript) + "; check a shorter run";
  } catch (const std::bad_alloc&) {
    file.error = "there is not enough memory to check it";
  } catch (const Error& error) {
    file.error = error.what();
  }
  return file;
}

int status_of(const CheckedFile& file) {
  if (!file.verdict) return status::bad_input;
  return file.verdict->fault ? status::found_mistake : status::done;
}

int check_files(const CheckFlags& flags) {
  refuse_together(flags.json, flags.csv);
  const std::vector<std::string>& names = flags.files.given;
  if (names.empty())
    throw InputError("give a file that holds what a program printed: life check FILE");
  if (std::ranges::count(names, "-") + std::ranges::count(flags.start.given, "-") > 1)
    throw InputError("standard input can be read only once");
  const Numbering numbering = numbering_of(flags);
  const check::Expectations expected = expectations_of(flags, numbering);

  const auto report = [&](const CheckedFile& file) {
    if (flags.json) return json_record(file);
    if (flags.csv) return csv_record(file);
    if (names.size() > 1) return one_line_report(file, numbering);
    if (!file.verdict) throw InputError(file.name + ": " + file.error);
    return full_report(file, *file.verdict, expected.rule, numbering);
  };
  std::vector<std::string> reports(names.size());
  std::vector<int> statuses(names.size());
  {
    ProgressBar bar("Checking");
    Workers workers(
        static_cast<unsigned>(std::min<std::size_t>(platform::core_count(), names.size())));
    workers.for_each(names.size(), [&](std::size_t index) {
      bar.set(static_cast<double>(index) / static_cast<double>(names.size()));
      const CheckedFile file = check_file(names[index], expected);
      reports[index] = report(file);
      statuses[index] = status_of(file);
    });
  }

  if (flags.csv) print(csv_heading());
  for (const std::string& text : reports) print(text);
  if (names.size() > 1 && !flags.json && !flags.csv) {
    flush_output();
    print_aside(
        fmt::format("{} correct, {} wrong, {} unreadable. Check one file alone for the details.\n",
                    std::ranges::count(statuses, status::done),
                    std::ranges::count(statuses, status::found_mistake),
                    std::ranges::count(statuses, status::bad_input)));
  }
  return std::ranges::max(statuses);
}

}  // namespace

Command check_command() {
  const auto flags = std::make_shared<CheckFlags>();
  return {.name = "check",
          .summary = "Find the first wrong cell in what a Life program printed, and say why",
          .examples = {"life classroom ten --example glider > mine.txt", "life check mine.txt",
                       "life check mine.txt --assignment ten --start glider --boards 21",
                       "life check *.txt --assignment ten --csv"},
          .groups = flags->groups(),
          .run = [flags] { return check_files(*flags); }};
}

}  // namespace life::cli
