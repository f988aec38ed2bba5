#include "classroom/program/input_template.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "life/error.h"

namespace life::check {
namespace {

constexpr auto names = std::to_array<std::string_view>(
    {"rows", "columns", "steps", "boards", "count", "pairs", "board", "file", "end"});

/// Returns the word in braces that the text starts with, if it does.
std::string_view name_at(std::string_view text) {
  const std::size_t end = text.starts_with('{') ? text.find('}') : 0;
  const std::string_view word =
      end > 0 && end != std::string_view::npos ? text.substr(1, end - 1) : "";
  return std::ranges::all_of(word, is_letter) ? word : "";
}

std::string drawn(const Board& board, const Symbols& symbols) {
  std::string rows;
  for (std::int64_t y = 0; y < board.size().height; ++y) {
    for (const std::uint8_t cell : board.row(y)) rows += cell != 0 ? symbols.alive : symbols.dead;
    rows += '\n';
  }
  return rows;
}

}  // namespace

void InputTemplate::validate() const {
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
    const std::string_view name = name_at(rest);
    if (!name.empty() && (std::ranges::count(names, name) == 0 || name == "end")) {
      throw InputError(
          fmt::format("the template has {{{}}}, which is not known; use {{rows}}, {{columns}}, "
                      "{{steps}}, {{boards}}, {{count}}, {{pairs}}, {{board}} or {{file}}",
                      name));
    }
  }
  if (!has("pairs") && !has("board") && !has("file"))
    throw InputError(
        "the template gives the program no cells; put {pairs}, {board} or {file} in it");
}

bool InputTemplate::has(std::string_view name) const {
  return text.find(fmt::format("{{{}}}", name)) != std::string::npos;
}

std::string InputTemplate::pairs(const Board& board) const {
  std::string lines;
  for (const Cell cell : board.live_cells())
    lines += fmt::format("{} {}\n", cell.y + base, cell.x + base);
  return lines;
}

std::string InputTemplate::fill(const Case& test, std::string_view file) const {
  const Size size = test.start.size();
  const std::array<std::string, names.size()> values{std::to_string(size.height),
                                                     std::to_string(size.width),
                                                     std::to_string(test.steps),
                                                     std::to_string(test.steps + 1),
                                                     std::to_string(test.start.live_cells().size()),
                                                     pairs(test.start),
                                                     drawn(test.start, symbols),
                                                     std::string(file),
                                                     endings.at(test.ending)};
  std::string filled;
  for (std::string_view rest = text; !rest.empty();) {
    const auto* const name = std::ranges::find(names, name_at(rest));
    if (name == names.end()) {
      filled += rest.front();
      rest.remove_prefix(1);
      continue;
    }
    const std::string& value = values.at(static_cast<std::size_t>(name - names.begin()));
    filled += value;
    rest.remove_prefix(name->size() + 2);
    // Lines end themselves, so a line end after them in the template would make an empty line.
    if (value.ends_with('\n') && (rest.starts_with('\n') || rest.starts_with("\r\n")))
      rest.remove_prefix(rest.find('\n') + 1);
  }
  return filled.ends_with('\n') ? filled : filled + '\n';
}

}  // namespace life::check
