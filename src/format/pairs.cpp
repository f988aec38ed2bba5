// Pairs: the row and the column of each live cell, as course handouts and spreadsheets give them.
// A line holds one pair or more; "#" starts a comment; and a heading may name the
// two numbers. The drawing's coordinates are the numbers as written.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "core/text.h"
#include "format/codec.h"
#include "format/remarks.h"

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

// Spreadsheets and NumPy write 3 as "3.00" or "3.000e+00".
std::optional<std::int64_t> to_whole(std::string_view field) {
  if (const auto exact = to_number<std::int64_t>(field)) return exact;
  const double real = to_number<double>(field).value_or(0.5);
  if (!(std::abs(real) < 0x1p53) || real != std::trunc(real)) return std::nullopt;
  return static_cast<std::int64_t>(real);
}

class Reader {
 public:
  Reader(const Source& source, Canvas& canvas) : source_(source), canvas_(canvas) {}

  Description read() && {
    for (std::string_view rest = source_.text(); !rest.empty();) {
      const std::string_view line = without_padding(take_line(rest));
      const std::string_view data = line.substr(0, comment_start(line));
      if (!read_heading(data.empty() ? line.substr(std::min<std::size_t>(line.size(), 1)) : data)) {
        if (data.size() < line.size()) add_comment(file_.world, line.substr(data.size() + 1));
        read_data(data);
      }
    }
    return std::move(file_);
  }

 private:
  // "#N/A" and "#REF!" are a spreadsheet's failed cells.
  static std::size_t comment_start(std::string_view line) {
    const std::size_t hash = line.find('#');
    const std::string_view rest = line.substr(std::min(hash, line.size()));
    constexpr std::array failures{"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"};
    return std::ranges::any_of(failures, [&](const char* word) { return rest.starts_with(word); })
               ? line.size()
               : hash;
  }

  bool read_heading(std::string_view text) {
    const std::optional<bool> order = begun_ ? std::nullopt : column_comes_first(fields_of(text));
    if (!order) return false;
    column_first_ = *order;
    if (column_first_)
      file_.notes.emplace_back("as the heading says, each pair is a column, then a row");
    return true;
  }

  void read_data(std::string_view data) {
    const bool bracketed = data.find_first_of(brackets) != std::string_view::npos;
    for (std::size_t end = 0; end != std::string_view::npos; data.remove_prefix(end + 1)) {
      end = data.find_first_of(brackets);
      read_group(fields_of(data.substr(0, end)), bracketed);
    }
  }

  // Several bare pairs may share a line, unless it could be a row of a matrix.
  void read_group(const std::vector<std::string_view>& fields, bool bracketed) {
    if (fields.empty()) return;
    begun_ = true;
    std::vector<std::int64_t> numbers(fields.size());
    std::ranges::transform(fields, numbers.begin(),
                           [&](std::string_view field) { return read_number(field); });
    const bool binary =
        std::ranges::all_of(fields, [](std::string_view field) { return only_of(field, "01."); });
    if (numbers.size() != 2 && (numbers.size() % 2 != 0 || bracketed || binary)) {
      source_.fail(
          fields.front(),
          fmt::format("expected a row and a column, found {}{}", counted(numbers.size(), "number"),
                      binary ? "; if this is a board of 0s and 1s, draw it with '.' and 'O'" : ""));
    }
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
      canvas_.draw(
          {column_first_ ? Cell{numbers[i], numbers[i + 1]} : Cell{numbers[i + 1], numbers[i]}},
          fields[i]);
    }
  }

  [[nodiscard]] std::int64_t read_number(std::string_view field) const {
    const std::optional<std::int64_t> number = to_whole(field);
    if (!number || *number < -max_coordinate || *number > max_coordinate) {
      source_.fail(field,
                   fmt::format("expected a row or column number, found {}", in_quotes(field)));
    }
    return *number;
  }

  const Source& source_;
  Canvas& canvas_;
  Description file_;
  bool begun_ = false;
  bool column_first_ = false;
};

Description read(const Source& source, Canvas& canvas) { return Reader(source, canvas).read(); }

void write(const World& world, Box box, const WriteOptions& options, TextSink& out) {
  write_comments(world, "# ", out);
  if (box.empty()) out.put("row column\n");  // an empty file would not be a pattern
  const Cell zero = world.grid.origin() + Offset{-options.base, -options.base};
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

const Codec pairs_codec{.read = read,
                        .write = write,
                        .keeps = {.position = true, .comments = true},
                        .most_cells = 1'000'000'000};

}  // namespace life
