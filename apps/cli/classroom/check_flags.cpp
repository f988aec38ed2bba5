#include "cli/classroom/check_flags.h"

#include <fmt/format.h>

#include <filesystem>

#include "base/names.h"
#include "common/start_flags.h"
#include "format/codec.h"
#include "frontend/value_parsers.h"
#include "io/file_io.h"
#include "life/notation.h"
#include "system/memory.h"
#include "world/grid_text.h"

namespace life::cli {
namespace {

constexpr auto assignments =
    std::to_array<Named<const Assignment*>>({{&ten, ten.name}, {&lab, lab.name}});

/// Takes what a flag says, if it says anything. Flags may say the same thing, but not contradict.
template <class Value>
void settle(std::optional<Value>& value, const std::optional<Value>& also, const Flag& flag,
            std::string_view what) {
  if (value && also && *value != *also)
    throw InputError(fmt::format("{} contradicts the other flags about {}", flag.name(), what));
  if (also) value = also;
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

/// Sets the questions of one of the two assignments.
void ask_as(const Assignment& assignment, check::Specification& specification) {
  check::InputTemplate& input = specification.input;
  if (&assignment == &ten) {
    input.text = "{pairs}{end}{steps}";
    input.endings = {"-1 -1\n", "-1 5\n", "5 -1\n"};
    specification.unchecked = {"what it does with wrong answers"};
    return;
  }
  input.text = "{rows}\nn\n\n{boards}\nn\n{pairs}{end}";
  // The cells after an ending show whether the program read on.
  const std::string unread = "1 1\n1 2\n2 1\n2 2\n6 6\n";
  input.endings = {"0 0\n",          "\n" + unread,   "", "-1 -1\n" + unread,
                   "0 3\n" + unread, "3 0\n" + unread};
  specification.least_steps = -1;
  specification.unchecked = {"random fills, files, pauses, and what it does with wrong answers"};
}

/// Returns the text of a file of that name, or else the argument with each "\n" as a line end.
std::string template_text(std::string_view argument) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(argument, ignored)) {
    const std::string bytes = read_file(argument, std::uint64_t{1} << 20);
    std::string text;
    const Source source(bytes, std::string(argument));
    for (std::string_view rest = source.text(); !rest.empty();)
      text.append(take_line(rest)) += '\n';
    return text;
  }
  std::string text(argument);
  for (std::size_t at = 0; (at = text.find("\\n", at)) != std::string::npos;)
    text.erase(at, 1)[at] = '\n';
  return text;
}

std::vector<Size> sizes_to_try(const check::Expectations& expected,
                               const check::InputTemplate& input) {
  constexpr std::int64_t least_side = 3;
  constexpr std::int64_t longest_side = 200;
  if (const std::optional<Size> size = expected.shape.size) {
    if (std::min(size->width, size->height) < least_side ||
        std::max(size->width, size->height) > longest_side)
      throw InputError("--grid: with --run, each side must be from 3 to 200");
    return {*size};
  }
  const bool has_both = input.has("rows") && input.has("columns");
  if (!expected.shape.is_square &&
      (has_both || (input.has("board") && !input.has("rows") && !input.has("columns"))))
    return {{11, 8}, {7, 10}, {6, 6}, {17, 13}};
  if (!input.has("rows") && !input.has("columns"))
    throw InputError(
        "give the program's size with --grid WxH, or put {rows} and {columns} in --input");
  return {{9, 9}, {6, 6}, {12, 12}, {expected.shape.is_square ? Size{100, 100} : Size{17, 17}}};
}

}  // namespace

Numbering CheckFlags::numbering() const {
  const auto find = [](std::string_view name) {
    return value_in(assignments, name, "an assignment");
  };
  const Assignment* const chosen = assignment.value(find).value_or(nullptr);
  std::optional<int> first = base.value(parse_base);
  if (chosen != nullptr) settle<int>(first, chosen->base, assignment, "the numbering");
  return {chosen, first.value_or(0)};
}

check::Expectations CheckFlags::expectations() const {
  check::Expectations expected{.symbols = chars.value(parse_symbols),
                               .shape = {.size = grid.value(parse_size), .is_stated = bool{grid}},
                               .edges = edges.value(parse_edges)};
  if (const auto parsed = rule.value(parse_rule)) {
    const std::optional<MooreRule> table = as_moore(parsed->rule);
    const std::optional<Grid> suffix = parsed->grid;
    if (!table || table->states() != 2 || (suffix && (!suffix->is_finite() || !suffix->edges()))) {
      throw InputError(
          "--rule: only birth/survival rules of two states, with dead or wrapped edges, can be "
          "checked");
    }
    expected.rule = *table;
    if (suffix) settle<Size>(expected.shape.size, suffix->size(), rule, "the size");
    if (suffix) settle(expected.edges, suffix->edges(), rule, "the edges");
  }
  if (const Assignment* const chosen = numbering().assignment) {
    settle(expected.shape.size, chosen->size, assignment, "the size");
    settle<Edges>(expected.edges, chosen->edges, assignment, "the edges");
    expected.shape.is_square = !expected.shape.size;
    if (chosen == &lab) expected.at_extinction = check::AtExtinction::may_stop;
  }
  expected.boards = boards.value([](std::string_view text) {
    return static_cast<std::size_t>(parse_between(text, 2, most_generations));
  });
  if (start) expected.start = start_placer(start.text(), numbering());
  return expected;
}

check::Specification CheckFlags::specification() const {
  const check::Expectations expected = expectations();
  const Assignment* const chosen = numbering().assignment;
  check::Specification asked{.input = {.text = {},
                                       .base = numbering().base,
                                       .symbols = expected.symbols.value_or(Symbols{})},
                             .sizes = {},
                             .size_is_stated = expected.shape.is_stated,
                             .rule = expected.rule,
                             .edges = expected.edges,
                             .symbols = expected.symbols,
                             .at_extinction = chosen == &lab ? check::AtExtinction::must_stop
                                                             : check::AtExtinction::may_stop};
  if (chosen == &ten) asked.at_extinction = check::AtExtinction::goes_on;
  if (input) {
    asked.input.text = input.value(template_text).value_or("");
    asked.input.validate();
  } else if (chosen != nullptr) {
    ask_as(*chosen, asked);
  } else {
    throw InputError(
        "--run needs to know what to type: give --assignment ten or lab, or --input TEMPLATE");
  }
  asked.sizes = sizes_to_try(expected, asked.input);
  return asked;
}

}  // namespace life::cli
