// Boards as people type, print or export them, which are only read: a row of symbols on each line,
// close together, spaced, or in the fields of a spreadsheet; perhaps under a title, within a
// border, or with row and column numbers. Only known symbols count, and only one for each state, so
// other text is never taken for cells.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include "core/text.h"
#include "format/codec.h"
#include "format/pairs.h"
#include "format/remarks.h"

namespace life {
namespace {

using Text = std::string_view;
constexpr auto npos = Text::npos;

constexpr auto live_symbols =
    std::to_array<Text>({"1.0", "1", "*", "#", "O", "o", "X", "x", "@", "█", "■", "●", "•", "◼",
                         "⬛", "TRUE", "True", "true"});
constexpr auto dead_symbols = std::to_array<Text>(
    {"0.0", "0", ".", "-", "_", "·", "□", "○", "░", "◻", "⬜", "FALSE", "False", "false"});
constexpr Text delimiters = ",;\t";
constexpr Text wrapping = " \"'[](){}";

struct Symbol {
  Text text;  ///< empty if none is known here
  bool is_alive = false;
};

Symbol symbol_at(Text rest) {
  for (const bool is_alive : {false, true}) {
    for (const Text known : is_alive ? std::span<const Text>(live_symbols) : dead_symbols) {
      if (rest.front() == known.front() && rest.starts_with(known))
        return {rest.substr(0, known.size()), is_alive};
    }
  }
  return {};
}

Text without(Text text, Text ends) {
  text.remove_prefix(std::min(text.find_first_not_of(ends), text.size()));
  return text.substr(0, text.find_last_not_of(ends) + 1);
}

bool has_delimiters(Text line) { return without(line, "\t ").find_first_of(delimiters) != npos; }

bool has_words(Text line) {
  while (!line.empty()) {
    const std::size_t known = symbol_at(line).text.size();
    if (known == 0 && is_letter(line.front())) return true;
    line.remove_prefix(std::max<std::size_t>(known, 1));
  }
  return false;
}

bool is_border(Text line) {
  return line.size() > 2 && line.starts_with('+') && only_of(line, "+-= ");
}

/// "0 1 2 3" or ",1,2,3"; also the units of longer numbers, "0123456789012".
bool is_ruler(Text line) {
  std::string marks;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool ends_number = i + 1 == line.size() || !is_digit(line[i + 1]);
    if (is_digit(line[i]) && (ends_number || only_of(line, "0123456789"))) marks += line[i];
  }
  const auto skips = [](char a, char b) { return (a - '0' + 1) % 10 != b - '0'; };
  return marks.size() > 2 && marks[0] <= '1' && only_of(line, "0123456789 ,;\t\"") &&
         std::ranges::adjacent_find(marks, skips) == marks.end();
}

/// A line, or one of several lists on it: "[[0,1],[1,0]]".
Text take_row(Text& text) {
  const std::size_t end = text.find_first_of("\r\n]})");
  if (end == npos || is_line_end(text[end])) return take_line(text);
  const std::size_t next = text.find_first_not_of(" ,", end + 1);
  if (next == npos || Text("[{(").find(text[next]) == npos) return take_line(text);
  return std::exchange(text, text.substr(next)).substr(0, end + 1);
}

/// "10 10" or "10", above a board that is not of numbers.
bool is_size(Text line, Text rest) {
  const Text next = trimmed(rest).substr(0, 1);
  return only_of(line, "0123456789 ") && words_of(line).size() <= 2 && !line.empty() &&
         !next.empty() && Text("-*.#_").find(next) != npos &&
         trimmed(rest).substr(1, 1).find_first_of("0123456789") == npos &&
         !has_words(take_line(rest));
}

/// The lines that hold rows, and what is above them.
struct Outline {
  explicit Outline(Text text) {
    while (!text.empty()) {
      const Text padded = take_row(text);
      const Text line = without_padding(padded);
      if (is_border(line)) {
        if (!std::exchange(has_border, true)) rows.clear();  // those were column numbers
      } else if (rows.size() < 3 && is_ruler(line) &&
                 only_of(Text(rows.empty() ? line.data() : rows[0].data(), line.data()),
                         "0123456789 \r\n")) {
        rows.clear();
        has_ruler = true;
      } else if (rows.empty() && (has_words(line) || is_size(line, text))) {
        titles.push_back(line);
      } else if (!only_of(line, "[](){};") || (line.empty() && !rows.empty())) {
        if (!rows.empty() || titles.empty() || !only_of(line, ",;\t")) rows.push_back(padded);
      }
    }
    while (!rows.empty() && without_padding(rows.back()).empty()) rows.pop_back();
  }

  std::vector<Text> titles;
  std::vector<Text> rows;
  bool has_border = false;
  bool has_ruler = false;
};

class Reader {
 public:
  Reader(const Source& source, Canvas& canvas)
      : source_(source), canvas_(canvas), outline_(source.text()) {}

  Description read() && {
    if (outline_.rows.empty())
      source_.fail(source_.text(), "there is no board here: no line is a row of cells");
    for (const Text title : outline_.titles) add_comment(file_.world, without(title, "#!/,;\t "));
    if (!outline_.titles.empty())
      file_.notes.push_back(
          fmt::format("{} was taken as a title, not as cells", in_quotes(outline_.titles.back())));
    strip_row_numbers();
    const bool is_delimited = std::ranges::any_of(outline_.rows, has_delimiters);
    if (!is_delimited) choose_spacing();
    for (const Text row : outline_.rows) {
      next_.x = 0;
      is_delimited ? read_fields(row) : read_characters(row);
      if (dead_.starts_with('0') && next_.x > 0 &&
          std::exchange(width_, next_.x).value_or(next_.x) != next_.x)
        source_.fail(row, "this row of 0s and 1s is not as long as the one before");
      file_.drawn_size = {std::max(file_.drawn_size.width, next_.x), ++next_.y};
    }
    if (source_.is_format_guessed() && width_ && *width_ % 2 == 0 &&
        outline_.rows.front().size() > static_cast<std::size_t>(*width_))
      file_.notes.emplace_back(
          "the 0s and 1s were read as a board; --input-format pairs reads them as rows and "
          "columns");
    return std::move(file_);
  }

 private:
  // Numbers that count up from 0 or 1, where a ruler, a border or a 2 shows that they are not
  // cells.
  void strip_row_numbers() {
    std::vector<Text> rests;
    std::int64_t expected = 0;
    for (const Text padded : outline_.rows) {
      const Text row = without(padded, " \"");
      const Text digits = row.substr(0, row.find_first_not_of("0123456789"));
      if (rests.empty() && digits == "1") expected = 1;
      if (to_number<std::int64_t>(digits) != expected++ || digits.size() == row.size()) return;
      const Text rest =
          padded.substr(source_.offset(digits) - source_.offset(padded) + digits.size());
      const std::size_t mark = rest.find_first_not_of('"');
      rests.push_back(
          rest.substr(mark != npos && Text(",;\t:").find(rest[mark]) != npos ? mark + 1 : 0));
    }
    if (expected > 2 || outline_.has_ruler || outline_.has_border) outline_.rows = std::move(rests);
  }

  // Where a symbol marks dead cells, spaces only keep cells apart. Otherwise they are dead cells.
  void choose_spacing() {
    std::size_t indent = npos;
    for (Text& row : outline_.rows) {
      if (const Text line = without_padding(row);
          line.size() > 1 && line.starts_with('|') && line.ends_with('|')) {
        row = line.substr(1, line.size() - 2);
        indent = 0;
      }
      if (!trimmed(row).empty()) indent = std::min(indent, row.find_first_not_of(' '));
      for (Text rest = row; !rest.empty() && !has_dead_symbol_; rest.remove_prefix(1)) {
        const Symbol symbol = symbol_at(rest);
        has_dead_symbol_ = !symbol.text.empty() && !symbol.is_alive;
      }
    }
    if (has_dead_symbol_) return;
    const auto is_spaced = [](Text row) {
      for (std::size_t i = 0; i < row.size(); i += 2) {
        if (row[i] != ' ') return false;
      }
      return true;
    };
    const bool has_gaps =
        std::ranges::any_of(outline_.rows, [](Text row) { return trimmed(row).find(' ') != npos; });
    const bool is_all_ones =
        std::ranges::all_of(outline_.rows, [](Text row) { return only_of(row, "1 []"); });
    if (outline_.has_border && std::ranges::all_of(outline_.rows, is_spaced)) pitch_ = 2;
    has_dead_symbol_ = is_all_ones;
    for (Text& row : outline_.rows) row.remove_prefix(std::min(indent, row.size()));
    if (has_gaps && !is_all_ones) {
      file_.notes.emplace_back(pitch_ == 2 ? "every second space was read as a dead cell"
                                           : "each space was read as a dead cell; if they only "
                                             "keep cells apart, draw dead cells as '.'");
    }
  }

  void read_characters(Text row) {
    row = has_dead_symbol_ ? without(without_padding(row), wrapping) : row;
    for (std::int64_t column = 0; !row.empty(); ++column) {
      const std::size_t blank =
          row.starts_with(no_break_space) ? no_break_space.size() : std::size_t{row.front() == ' '};
      if (!has_dead_symbol_) next_.x = column / pitch_;
      row.remove_prefix(blank > 0 ? blank : put(row));
    }
  }

  // An empty field is a dead cell, unless it only follows the comma at the end of a line of code.
  void read_fields(Text row) {
    if (row.find_first_of("])}") != npos) row = without(row, " \t,;");
    for (std::size_t end = 0; end != npos; row.remove_prefix(end + 1)) {
      end = row.find_first_of(delimiters);
      const Text field = without(without_padding(row.substr(0, end)), wrapping);
      if (field.empty()) {
        ++next_.x;
      } else if (const std::size_t used = put(field); used < field.size()) {
        source_.fail_expecting(field.substr(used), "one cell in each field");
      }
    }
  }

  // Returns the length of the symbol.
  std::size_t put(Text rest) {
    const auto [symbol, is_alive] = symbol_at(rest);
    if (symbol.empty()) source_.fail_expecting(rest, "a cell, such as '*' or '-', or 1 or 0");
    Text& usual = is_alive ? live_ : dead_;
    if (usual.empty()) usual = symbol;
    if (lower_case(symbol.substr(0, 1)) != lower_case(usual.substr(0, 1)) ||
        (first_character(usual).bytes > 1 && symbol != usual)) {
      source_.fail(rest,
                   fmt::format("{} cells were drawn as {} until here, so {} is unclear",
                               is_alive ? "live" : "dead", in_quotes(usual), in_quotes(symbol)));
    }
    if (is_alive) canvas_.draw({next_}, rest);
    ++next_.x;
    return symbol.size();
  }

  const Source& source_;
  Canvas& canvas_;
  Outline outline_;
  Description file_;
  bool has_dead_symbol_ = false;
  std::int64_t pitch_ = 1;  // characters to a cell, where spaces are dead
  Text live_;
  Text dead_;
  Cell next_;
  std::optional<std::int64_t> width_;
};

Description read(const Source& source, Canvas& canvas) { return Reader(source, canvas).read(); }

}  // namespace

bool looks_like_picture(std::string_view text) {
  constexpr std::size_t most_titles = 8;
  const Outline outline(text.substr(0, std::size_t{1} << 16));
  if (outline.rows.empty() || outline.titles.size() > most_titles) return false;
  if (outline.has_border || outline.has_ruler) return true;
  bool has_symbols = false;
  std::size_t most_digits = 0;
  for (Text row : outline.rows) {
    std::size_t digits = 0;
    for (std::size_t length = 0; !row.empty();
         row.remove_prefix(std::max<std::size_t>(length, 1))) {
      const Text symbol = symbol_at(row).text;
      length = symbol.size();
      // Any other number makes it a list of pairs, unless it numbers a row of symbols.
      if (length == 0 && is_digit(row.front()) && !has_symbols) return false;
      const bool is_sign = symbol == "-" && row.size() > 1 && is_digit(row[1]);
      if (is_sign) return false;
      digits += length > 0 && is_digit(symbol.front()) ? 1U : 0U;
      has_symbols |= length > 0 && !is_digit(symbol.front()) && digits <= 1;
    }
    most_digits = std::max(most_digits, digits);
    if (has_symbols) return !has_words(outline.rows.front());
  }
  // Two numbers to a line are pairs, even 10 and 11.
  return most_digits > 0 && !std::ranges::all_of(outline.rows, pairs::has_two_to_a_group);
}

const Codec picture_codec{.read = read};

}  // namespace life
