// Finds the rows of a typed board among the other lines.
#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "core/text.h"
#include "format/pairs.h"
#include "format/picture.h"

namespace life::typed_board {
namespace {

constexpr auto live_symbols = std::to_array<Text>(
    {"*", "#", "O", "o", "X", "x", "@", "█", "■", "●", "•", "◼", "⬛", "TRUE", "True", "true"});
constexpr auto dead_symbols =
    std::to_array<Text>({".", "-", "_", "·", "□", "○", "░", "◻", "⬜", "FALSE", "False", "false"});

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
  if (!only_of(line, "0123456789 ,;\t\"")) return false;
  const bool is_unbroken = only_of(line, "0123456789");
  std::string marks;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool ends_number = i + 1 == line.size() || !is_digit(line[i + 1]);
    if (is_digit(line[i]) && (ends_number || is_unbroken)) marks += line[i];
  }
  const auto skips = [](char a, char b) { return (a - '0' + 1) % 10 != b - '0'; };
  return marks.size() > 2 && marks[0] <= '1' &&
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

bool may_be_size(Text line) {
  const std::size_t gap = std::min(line.find_first_of(" ,x"), line.size());
  const Text second = without(line.substr(gap), " ,x");
  return to_number<int>(line.substr(0, gap)) > 1 && !line.starts_with('0') &&
         (second.empty() || to_number<int>(second) > 1);
}

/// "10 10", "10x10" or "10", above a row that has symbols, or is longer than a pair.
bool is_size(Text line, Text rest) {
  if (!may_be_size(line)) return false;
  Text next = without_padding(take_line(rest));
  if (next.empty() || (may_be_size(next) && next.size() < 3))
    next = without_padding(take_line(rest));
  if (next.empty() || has_words(next) || next.find_first_of("23456789") != npos) return false;
  if (next.find_first_of("01") == npos) return !symbol_at(next).text.empty();
  const bool is_row_itself = only_of(line, "01") && line.size() == next.size();
  return !is_row_itself && only_of(next, "01 ,\t") && std::ranges::count_if(next, is_digit) > 2 &&
         words_of(next).size() != 2;
}

/// Lines of dashes above and below, when nothing between them is drawn with dashes.
bool is_framed(const std::vector<Text>& rows) {
  if (rows.size() < 3) return false;
  const Text top = trimmed(rows.front());
  if (top.size() < 3 || top != trimmed(rows.back()) || !only_of(top, top.substr(0, 1)) ||
      !only_of(top, "-_="))
    return false;
  const std::span inside(rows.begin() + 1, rows.end() - 1);
  return std::ranges::none_of(inside, [&](Text row) { return row.find(top.front()) != npos; }) &&
         std::ranges::any_of(inside, [](Text row) { return row.find_first_of(" |.") != npos; });
}

std::vector<Text> fields_of(Text line) {
  const std::size_t mark = line.find_first_of(",;\t");
  return mark == npos ? words_of(line) : split(line, line[mark]);
}

/// It has words, and is not a first row with a slip in it, such as "NaN,1,0".
bool is_title(Text line, Text rest) {
  if (!has_words(line)) return false;
  if (line.starts_with("# ") && is_letter(line[2])) return true;
  const Text next = without_padding(take_line(rest));
  const std::vector<Text> fields = fields_of(line);
  if (fields.size() == 1)
    return line.size() != next.size() ||
           2 * std::ranges::count_if(line, is_letter) > std::ssize(line);
  const auto is_cell = [](Text field) {
    return !trimmed(field).empty() && symbol_at(trimmed(field)).text == trimmed(field);
  };
  return fields.size() != fields_of(next).size() ||
         2 * std::ranges::count_if(fields, is_cell) <= std::ssize(fields);
}

/// Spreadsheets and NumPy write 1 as "1.00" or "1.000e+00".
std::size_t length_of_bit(Text number) {
  const std::size_t end = number.substr(1).starts_with('.')
                              ? std::min(number.find_first_not_of('0', 2), number.size())
                              : 1;
  if (end == 2 && !only_of(number.substr(2, 1), " ,]")) return 1;
  return lower_case(number.substr(end, 4)) == "e+00" ? end + 4 : end;
}

void skip_assignment(Text& text) {
  Text ahead = text.substr(0, 100);
  text.remove_prefix(
      static_cast<std::size_t>(without_assignment(take_line(ahead)).data() - text.data()));
}

/// The upper digits of column numbers that are written downward.
bool may_be_tens(Text line) { return only_of(line, "0123456789 "); }

enum class Content : std::uint8_t { nothing, bits, symbols, other_numbers };

/// Other numbers make a list of pairs. A row of symbols may have a number of its own, though.
Content content_of(Text row) {
  bool has_symbols = false;
  int digits = 0;
  for (std::size_t length = 0; !row.empty(); row.remove_prefix(std::max<std::size_t>(length, 1))) {
    const Text symbol = symbol_at(row).text;
    length = symbol.size();
    const bool is_sign = symbol == "-" && row.size() > 1 && is_digit(row[1]);
    if (is_sign || (length == 0 && is_digit(row.front()) && !has_symbols))
      return Content::other_numbers;
    if (length == 0) continue;
    digits += is_digit(symbol.front()) ? 1 : 0;
    has_symbols |= !is_digit(symbol.front()) && digits <= 1;
  }
  if (has_symbols) return Content::symbols;
  return digits > 0 ? Content::bits : Content::nothing;
}

}  // namespace

Symbol symbol_at(Text rest) {
  if (rest.starts_with('0') || rest.starts_with('1'))
    return {rest.substr(0, length_of_bit(rest)), rest.starts_with('1')};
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

Outline::Outline(Text text) {
  while (!text.empty()) {
    if (rows.empty()) skip_assignment(text);
    const Text padded = take_row(text);
    const Text line = without_padding(padded);
    if (is_border(line)) {
      if (!std::exchange(has_border, true)) rows.clear();  // those were column numbers
    } else if (rows.size() < 3 && is_ruler(line) && std::ranges::all_of(rows, may_be_tens)) {
      rows.clear();
      has_ruler = true;
      has_corner = !is_digit(padded.front());
    } else if (rows.empty() && (is_title(line, text) || is_size(line, text))) {
      titles.push_back(line);
    } else if (!only_of(line, "[](){};") || (line.empty() && !rows.empty())) {
      if (!rows.empty() || titles.empty() || !only_of(line, ",;\t")) rows.push_back(padded);
    }
  }
  while (!rows.empty() && without_padding(rows.back()).empty()) rows.pop_back();
  if (is_framed(rows)) {
    rows = {rows.begin() + 1, rows.end() - 1};
    has_border = true;
  }
}

bool is_board(Text text) {
  constexpr std::size_t most_titles = 8;
  const Outline outline(text.substr(0, std::size_t{1} << 16));
  if (outline.rows.empty() || outline.titles.size() > most_titles) return false;
  if (std::ranges::any_of(outline.titles, pairs::names_coordinates)) return false;
  if (outline.has_border || outline.has_ruler) return true;
  const auto has_only_ones = [](Text row) {
    return only_of(row, "1,;\t") && row.find("11") == npos;
  };
  const auto is_wide = [](Text row) { return fields_of(row).size() > 2; };
  if (std::ranges::all_of(outline.rows, has_only_ones) &&
      std::ranges::any_of(outline.rows, is_wide))
    return true;
  bool has_digits = false;
  for (const Text row : outline.rows) {
    const Content content = content_of(row);
    if (content == Content::other_numbers) return false;
    if (content == Content::symbols)
      return !has_words(outline.rows.front()) || !has_words(outline.rows.back());
    has_digits |= content == Content::bits;
  }
  // Two numbers to a line are pairs, even 10 and 11.
  return has_digits && !std::ranges::all_of(outline.rows, pairs::has_two_to_a_group);
}

}  // namespace life::typed_board
