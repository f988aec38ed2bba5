// Finds the rows of a typed board among the other lines.
#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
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
  int count = 0;
  for (int last = 0; !(line = without(line, " ,;\t\"")).empty(); ++count) {
    const Text digits = line.substr(0, is_unbroken ? 1 : line.find_first_not_of("0123456789"));
    const int number = to_number<int>(digits).value_or(-1);
    const bool follows =
        count == 0 ? number == 0 || number == 1 : number == last + 1 || (last == 9 && number == 0);
    if (!follows) return false;
    last = number;
    line.remove_prefix(digits.size());
  }
  return count > 2;
}

/// Indented JSON has each cell of an inner list on a line of its own. Returns the length of such a
/// list, if the text starts with one.
std::optional<std::size_t> length_of_tall_list(Text text) {
  Text first = text.substr(0, 100);
  if (trimmed(take_line(first)) != "[") return std::nullopt;
  const std::size_t end = text.find_first_of("[]", text.find('[') + 1);
  if (end == npos || text[end] != ']') return std::nullopt;
  const Text after = trimmed(text.substr(end + 1, 100));
  if (!after.starts_with(',') && !after.starts_with(']')) return std::nullopt;
  return end + (after.starts_with(',') ? 2 : 1);
}

/// A line, or one of several lists on it, as in "[[0,1],[1,0]]", or a list that takes many lines.
Text take_row(Text& text) {
  if (const std::optional<std::size_t> length = length_of_tall_list(text)) {
    const Text list = std::exchange(text, text.substr(*length)).substr(0, *length);
    if (text.starts_with('\r') || text.starts_with('\n')) take_line(text);
    return trimmed(list);
  }
  const std::size_t end = text.find_first_of("\r\n]})");
  if (end == npos || is_line_end(text[end])) return take_line(text);
  const std::size_t next = text.find_first_not_of(" ,", end + 1);
  if (next == npos || Text("[{(").find(text[next]) == npos) return take_line(text);
  return std::exchange(text, text.substr(next)).substr(0, end + 1);
}

/// The numbers of "10 20", "10x20" or "10". Any other line has none.
std::vector<int> sides_in(Text line) {
  const std::size_t gap = std::min(line.find_first_of(" ,x"), line.size());
  const int first = to_number<int>(line.substr(0, gap)).value_or(0);
  if (first < 1 || line.starts_with('0')) return {};
  const Text rest = without(line.substr(gap), " ,x");
  if (rest.empty()) return {first};
  const int second = to_number<int>(rest).value_or(0);
  return first > 1 && second > 1 ? std::vector{first, second} : std::vector<int>{};
}

/// Takes the next line that is not blank, but looks no further than two lines.
Text take_next_line(Text& text) {
  const Text line = without_padding(take_line(text));
  return line.empty() ? without_padding(take_line(text)) : line;
}

bool starts_with_drawn_cell(Text line) {
  return !line.empty() && !is_digit(line.front()) && !symbol_at(line).text.empty();
}

/// One or two sides, above a row that has symbols, or is longer than a pair.
bool is_size(Text line, Text rest) {
  if (sides_in(line).empty()) return false;
  Text next = take_next_line(rest);
  if (const Text third = take_next_line(rest);
      sides_in(next).size() == 1 &&
      (next.size() < 3 || next.find_first_of("23456789") != npos || starts_with_drawn_cell(third)))
    next = third;
  if (next.empty() || has_words(next) || next.find_first_of("23456789") != npos) return false;
  if (next.find_first_of("01") == npos) return !symbol_at(next).text.empty();
  const bool is_row_itself = only_of(line, "01") && (line.size() == next.size() || line == "1");
  return !is_row_itself && only_of(next, "01 ,\t") && std::ranges::count_if(next, is_digit) > 2 &&
         words_of(next).size() != 2;
}

/// Some courses give the rows first, and some the columns. The first row shows which it is.
std::optional<Size> size_of(const std::vector<int>& sides, Text first_row) {
  if (sides.size() != 2) return std::nullopt;
  int width = 0;
  for (Text rest = first_row; !rest.empty();) {
    const std::size_t length = symbol_at(rest).text.size();
    width += length > 0 ? 1 : 0;
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  if (width != sides[0] && width != sides[1]) return std::nullopt;
  return Size{width, width == sides[0] ? sides[1] : sides[0]};
}

/// After the last row that the size promises, only what is clearly one more row is taken for one.
bool starts_with_remark(Text rest, Text last_row) {
  const Text line = without_padding(take_line(rest));
  return line.empty() || has_words(line) ||
         (line.starts_with('#') &&
          character_count(line) != character_count(without_padding(last_row)));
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
  if (!has_words(line) || line.starts_with("[[")) return false;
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

/// Whether "1 2 3 4" is the first two pairs of a list, and not a ruler: the lines below it are all
/// pairs too, and they do not make a board of two or more rows under it.
bool is_ruler_a_list(const Outline& outline) {
  const auto numbers_in = [](Text line) {
    const std::vector<Text> fields = fields_of(trimmed(line));
    const auto is_number = [](Text field) { return to_number<int>(trimmed(field)).has_value(); };
    return std::ranges::all_of(fields, is_number) ? fields.size() : 1;
  };
  const std::size_t width = numbers_in(outline.ruler);
  const auto has_pairs = [&](Text row) { return numbers_in(row) % 2 == 0; };
  const auto is_row_of_bits = [&](Text row) {
    return trimmed(row).empty() ||
           (numbers_in(row) == width && row.find_first_of("23456789") == npos);
  };
  return width % 2 == 0 && std::ranges::all_of(outline.rows, has_pairs) &&
         (outline.rows.size() == 1 || !std::ranges::all_of(outline.rows, is_row_of_bits));
}

/// "[[1,1],[0,1]]", but not the tuples "[(1,1),(0,1)]", or the pairs "[[10,11],[11,10]]".
bool is_nested_list_of_bits(Text text) {
  std::string brackets(text.substr(0, 1000));
  std::erase_if(brackets, [](char c) { return Text("[]{}").find(c) == npos; });
  return (brackets.find("[[") != npos || brackets.find("{{") != npos) && text.find("10") == npos &&
         text.find("11") == npos;
}

Text start_of(Text text) { return text.substr(0, std::size_t{1} << 16); }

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
  std::vector<int> sides;
  std::int64_t rows_with_cells = 0;
  while (!text.empty() && remarks.empty()) {
    if (rows.empty()) skip_assignment(text);
    const Text padded = take_row(text);
    const Text line = without_padding(padded);
    if (is_border(line)) {
      if (!std::exchange(has_border, true)) rows.clear();  // those were column numbers
    } else if (rows.size() < 3 && is_ruler(line) && std::ranges::all_of(rows, may_be_tens)) {
      rows.clear();
      ruler = line;
      has_corner = !is_digit(padded.front());
    } else if (rows.empty() && is_size(line, text)) {
      std::ranges::copy(sides_in(line), std::back_inserter(sides));
      size_line = line;
    } else if (rows.empty() && is_title(line, text)) {
      titles.push_back(line);
    } else if (!only_of(line, "[](){};") || (line.empty() && !rows.empty())) {
      if (rows.empty()) {
        if ((!titles.empty() || !sides.empty()) && only_of(line, ",;\t")) continue;
        size = size_of(sides, line);
        rows_with_cells = 0;
      }
      rows.push_back(padded);
      if (size && !line.empty() && ++rows_with_cells == size->height &&
          starts_with_remark(text, line))
        remarks = trimmed(text);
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
  const Outline outline(start_of(text));
  if (outline.size) return true;
  if (outline.rows.empty() || outline.titles.size() > most_titles) return false;
  if (std::ranges::any_of(outline.titles, pairs::names_coordinates)) return false;
  if (outline.has_border) return true;
  if (!outline.ruler.empty()) return !is_ruler_a_list(outline);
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
  return has_digits && (!std::ranges::all_of(outline.rows, pairs::has_two_to_a_group) ||
                        is_nested_list_of_bits(start_of(text)));
}

bool states_its_size(Text text) { return Outline(start_of(text)).size.has_value(); }

}  // namespace life::typed_board
