// Pairs: the row and the column of each live cell, as course handouts and spreadsheets give them.
// A line holds one pair, or several in brackets; "#" starts a comment; and a heading may name the
// two numbers. The drawing's coordinates are the numbers as written.
#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/text.h"
#include "format/codec.h"

namespace life {
namespace {

constexpr std::string_view brackets = "()[]{}";
constexpr std::string_view separators = " \t,;|\"'()[]{}";

std::vector<std::string_view> fields_of(std::string_view line) {
  std::vector<std::string_view> fields;
  for (std::size_t end = 0;;) {
    const std::size_t start = line.find_first_not_of(separators, end);
    if (start == std::string_view::npos) return fields;
    end = line.find_first_of(separators, start);
    fields.push_back(line.substr(start, end - start));
  }
}

// For a heading such as "row,column" or "x y", whether the column comes first.
std::optional<bool> column_comes_first(const std::vector<std::string_view>& fields) {
  if (fields.size() != 2) return std::nullopt;
  const auto is_row = [](const std::string& key) {
    return key == "row" || key == "r" || key == "i" || key == "y";
  };
  const auto is_column = [](const std::string& key) {
    return key == "column" || key == "col" || key == "c" || key == "j" || key == "x";
  };
  const std::string first = name_key(fields[0]);
  const std::string second = name_key(fields[1]);
  if (is_row(first) && is_column(second)) return false;
  if (is_column(first) && is_row(second)) return true;
  return std::nullopt;
}

std::int64_t read_number(const Source& source, std::string_view field) {
  // Spreadsheets and NumPy write 3 as "3.0".
  const auto number =
      to_number<std::int64_t>(field.substr(0, field.size() - (field.ends_with(".0") ? 2 : 0)));
  if (!number || *number < -max_coordinate || *number > max_coordinate) {
    source.fail(field, fmt::format("expected a row or column number, found {}", in_quotes(field)));
  }
  return *number;
}

Description read(const Source& source, const RunSink& sink) {
  Description file;
  bool first_line = true;
  bool swapped = false;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view line = without_padding(take_line(rest));
    const std::string_view data = line.substr(0, line.find('#'));
    if (data.size() < line.size()) add_comment(file.world, line.substr(data.size() + 1));
    const std::vector<std::string_view> fields = fields_of(data);
    if (fields.empty()) continue;

    if (const auto order = column_comes_first(fields); std::exchange(first_line, false) && order) {
      swapped = *order;
      if (swapped)
        file.notes.emplace_back("as the heading says, each pair is a column, then a row");
      continue;
    }
    std::vector<std::int64_t> numbers;
    for (const std::string_view field : fields) numbers.push_back(read_number(source, field));
    const bool bracketed = data.find_first_of(brackets) != std::string_view::npos;
    if (numbers.size() % 2 != 0 || (numbers.size() > 2 && !bracketed)) {
      source.fail(line, "expected a row and a column, found " + counted(numbers.size(), "number"));
    }
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
      if (!swapped) std::swap(numbers[i], numbers[i + 1]);
      sink({{numbers[i], numbers[i + 1]}}, fields[i]);
    }
  }
  return file;
}

void write(const World& world, Box box, int base, TextSink& out) {
  write_comments(world, "# ", out);
  if (box.empty()) out.put("row column\n");  // an empty file would not be a pattern
  const Cell zero = world.grid.origin() + Offset{-base, -base};
  world.pattern.for_each_run([&](const Run& run) {
    const auto [column, row] = run.start - zero;
    out.reached_row(run.start.y);
    for (std::int64_t i = 0; i < run.length; ++i) out.put(fmt::format("{} {}\n", row, column + i));
  });
}

}  // namespace

bool is_pairs_heading(std::string_view line) {
  return column_comes_first(fields_of(line)).has_value();
}

const Codec pairs_codec{.read = read, .write = write};

}  // namespace life
