#include "cli/classroom/check_flags.h"

#include <filesystem>

#include "common/start_flags.h"
#include "format/source.h"
#include "io/file_io.h"

namespace life::cli {
namespace {

using namespace classroom;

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

check::Settings CheckFlags::settings() const {
  const auto typed = [](const Flag& flag) {
    return flag ? std::optional(flag.text()) : std::nullopt;
  };
  return {.assignment = typed(assignment),
          .rule = typed(rule),
          .edges = typed(edges),
          .base = typed(base),
          .grid = typed(grid),
          .chars = typed(chars),
          .start = typed(start),
          .boards = typed(boards),
          .words = flag_words};
}

check::Specification CheckFlags::specification() const {
  const check::Expectations expected = settings().expectations();
  const check::Numbering numbering = settings().numbering();
  const Assignment* const chosen = numbering.assignment;
  check::Specification asked{.input = {.text = {},
                                       .base = numbering.base,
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
