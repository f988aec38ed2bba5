#include "format/board_text/screen.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "format/source.h"

namespace life::board_text {
namespace {

// Letters and symbols beyond ASCII each get 64 bytes. Any more share the last of those.
constexpr unsigned first_letter_byte = 0x80;
constexpr unsigned first_symbol_byte = 0xc0;
constexpr std::size_t bytes_of_each_kind = 64;
constexpr Text openers = "[{(";
constexpr Text closers = "]})";

bool is_between(char32_t code, char32_t first, char32_t last) {
  return code >= first && code <= last;
}

/// Takes an escape code off the front, and returns whether it clears the screen or moves up.
bool take_escape_code(Text& rest) {
  const char kind = rest.size() > 1 ? rest[1] : '\0';
  std::size_t end = kind == '(' || kind == ')' ? 2 : 1;
  if (kind == '[') end = rest.find_first_not_of("0123456789;:?<=> ", 2);
  if (kind == ']') end = rest.find_first_of("\a\\");
  const char command = end < rest.size() ? rest[end] : '\0';
  rest.remove_prefix(end < rest.size() ? end + 1 : rest.size());
  return kind == 'c' || (kind == '[' && Text("HfJAF").find(command) != npos);
}

/// Indented JSON gives each cell a line. If the text starts with such a list, this takes all of it.
Text take_line_or_tall_list(Text& text) {
  const Text whole = text;
  const Text line = take_line(text);
  if (line.size() > 80 || trimmed(line) != "[") return line;
  const std::size_t end = text.find_first_of("[]");
  const Text after = end == npos ? "" : trimmed(text.substr(end + 1, 80));
  if (!(after.starts_with(',') || after.starts_with(']')) || text[end] != ']') return line;
  text.remove_prefix(end);
  return {whole.begin(), take_line(text).end()};
}

// A row has at most two different letters, which are its cells.
bool has_words(Text text) {
  std::array<char, 2> seen{};
  for (const char c : after_row_word(text)) {
    if (!is_any_letter(c) || c == seen[0] || c == seen[1]) continue;
    if (seen[1] != 0) return true;
    seen = {c, seen[0]};
  }
  return false;
}

/// Whether the line is in the commonest symbols, and so can be used as it is. This test sees every
/// byte of the text, so it makes one pass with no branches.
bool is_plain(Text line) {
  static constexpr std::uint8_t unusual = 1;
  static constexpr std::uint8_t dot = 2;
  static constexpr std::uint8_t zero = 4;
  static constexpr std::uint8_t lower_case = 8;
  static constexpr std::uint8_t upper_case = 16;
  static constexpr auto kinds = [] {
    std::array<std::uint8_t, 256> table{};
    table.fill(unusual);
    for (const char c : Text(" #*+-123456789:=@_|~")) table.at(static_cast<std::size_t>(c)) = 0;
    table['.'] = dot;
    table['0'] = zero;
    table['x'] = table['o'] = lower_case;
    table['X'] = table['O'] = upper_case;
    return table;
  }();
  unsigned seen = 0;
  for (const char c : line) seen |= kinds[static_cast<unsigned char>(c)];
  const auto has = [&](unsigned all) { return (seen & all) == all; };
  return !has(unusual) && !has(dot | zero) && !has(lower_case | upper_case);
}

/// Returns the 0 or 1 for "false", "True", "1." or "0.00e+00", and otherwise the word itself.
Text as_digit(Text word, bool are_numbers) {
  const std::string lower = lower_case(word);
  if (lower == "true" || lower == "false") return lower == "true" ? "1" : "0";
  const Text digits = Text(lower).substr(0, lower.find("e+00"));
  const bool is_float =
      (digits.starts_with("0.") || digits.starts_with("1.")) && only_of(digits.substr(2), "0");
  return is_float && are_numbers ? word.substr(0, 1) : word;
}

std::string with_short_values(const std::string& text) {
  constexpr Text gaps = " \t,;:|[]{}()\"";
  const std::size_t first_gap = without(text, gaps).find_first_of(gaps);
  const bool are_numbers = first_gap != npos && text.find("..") == npos && text.find(" .") == npos;
  std::string shorter;
  for (Text rest = text; !rest.empty();) {
    const Text word = rest.substr(0, std::max<std::size_t>(rest.find_first_of(gaps), 1));
    shorter += word.size() > 1 ? as_digit(word, are_numbers) : word;
    rest.remove_prefix(word.size());
  }
  // Words of different lengths may have been padded.
  const auto are_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
  if (shorter.size() < text.size())
    shorter.erase(std::ranges::unique(shorter, are_spaces).begin(), shorter.end());
  return shorter;
}

/// Takes the padding and quotation marks off each field of a list. An empty field becomes a space.
std::string with_bare_fields(Text text) {
  const bool is_list = text.starts_with('[') && text.ends_with(']');
  std::string bare = is_list ? "[" : "";
  const char mark = text[text.find_first_of(",;")];
  for (const Text padded : split(is_list ? text.substr(1, text.size() - 2) : text, mark)) {
    const Text field = without(padded, " \t\"'");
    bare.append(field.empty() ? " " : field) += mark;
  }
  bare.pop_back();
  return is_list ? bare + ']' : bare;
}

std::string with_tabs_expanded(Text text) {
  constexpr std::size_t tab_width = 8;
  std::string expanded;
  for (const char c : text)
    expanded.append(c == '\t' ? tab_width - (expanded.size() % tab_width) : 1, c == '\t' ? ' ' : c);
  return expanded;
}

/// Returns the innermost lists of a line such as " [0, 1]," or "[[0, 1], [1, 0]]". A line such as
/// "[x][ ]", whose brackets are around cells, has none.
std::vector<Text> inner_lists(Text text) {
  text = without(text, " \t,;");
  std::vector<Text> lists;
  while (!text.empty()) {
    const std::size_t end = text.find_first_of(closers);
    const std::size_t begin = text.substr(0, end).find_last_of(openers);
    if (end == npos || begin == npos || !only_of(text.substr(0, begin), "[{( ")) return {};
    lists.push_back(text.substr(begin + 1, end - begin - 1));
    const Text between = text.substr(end, text.find_first_not_of("]}) ,", end) - end);
    text.remove_prefix(end + between.size());
    if (!text.empty() && between.find(',') == npos) return {};
  }
  return lists;
}

/// Returns what follows the last prompt of a line that has words.
Text after_prompt(Text text) {
  constexpr std::size_t longest_prompt = 1000;
  const Text prompts = text.substr(0, longest_prompt);
  for (std::size_t end = 0; (end = prompts.find_first_of(":?>!.", end)) != npos; ++end) {
    Text rest = text.substr(end);
    rest.remove_prefix(rest.starts_with("...") ? 3 : 1);
    if (rest.starts_with(' ')) rest.remove_prefix(1);
    if (!has_words(rest)) return rest;
  }
  return {};
}

}  // namespace

bool is_any_letter(char byte) {
  return is_letter(byte) || (static_cast<unsigned char>(byte) & 0xc0U) == first_letter_byte;
}

Text without(Text text, Text ends) {
  text.remove_prefix(std::min(text.find_first_not_of(ends), text.size()));
  return text.substr(0, text.find_last_not_of(ends) + 1);
}

Text after_row_word(Text text) {
  const Text rest = text.substr(std::min(text.find_first_not_of(' '), text.size()));
  return rest.starts_with("Row") || rest.starts_with("row") ? rest.substr(3) : text;
}

Screen::Screen(Text text, Text cells)
    : ends_within_line(!text.empty() && !is_line_end(text.back())), cells_(cells) {
  for (std::uint32_t number = 1; !text.empty(); ++number) {
    const Text whole = text;
    const Text source = take_line_or_tall_list(text);
    // A terminal recorder turns a program's CRLF into CR CR LF.
    if (whole.substr(source.size()).starts_with("\r\r\n")) text.remove_prefix(2);
    add_source_line({.source = source, .text = source, .number = number});
    number += static_cast<std::uint32_t>(std::ranges::count(source, '\n'));
  }
}

Screen Screen::ignoring_case(Text text) {
  Screen screen(text);
  if (text.find_first_of("XO") == npos) return screen;
  for (Line& line : screen.lines) {
    if (line.kind != Line::Kind::symbols || line.text.find_first_of("xo") == npos) continue;
    std::string& upper = screen.rewritten_.emplace_back(line.text);
    std::ranges::replace(upper, 'x', 'X');
    std::ranges::replace(upper, 'o', 'O');
    line.text = upper;
  }
  return screen;
}

char Screen::byte_for(char32_t character) {
  if (character < 0x80) return static_cast<char>(character);
  if (character == U'\u00a0') return ' ';
  if (is_between(character, U'─', U'╬')) {
    if (std::u32string_view(U"│┃║").find(character) != npos) return '|';
    return std::u32string_view(U"─━═").find(character) != npos ? '=' : '+';
  }
  const bool is_letter = (is_between(character, U'À', 0x1fff) && character != U'×') ||
                         is_between(character, U'ぁ', U'힣');
  std::u32string& known = is_letter ? letters_ : symbols_;
  if (known.find(character) == npos && known.size() < bytes_of_each_kind) known += character;
  return static_cast<char>((is_letter ? first_letter_byte : first_symbol_byte) +
                           std::min(known.find(character), bytes_of_each_kind - 1));
}

std::string Screen::spelt(Text bytes) const {
  std::string text;
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    const std::u32string& known = byte < first_symbol_byte ? letters_ : symbols_;
    append_utf8(text, byte < first_letter_byte ? byte : known.at(byte % bytes_of_each_kind));
  }
  return text;
}

void Screen::add_source_line(Line line) {
  if (is_plain(line.source)) {
    lines.push_back(line);
    return;
  }
  std::string text;
  for (Text rest = line.source; !rest.empty();) {
    if (rest.front() >= ' ' && rest.front() <= '~') {
      text += rest.front();
      rest.remove_prefix(1);
      continue;
    }
    const auto [code, bytes, is_valid] = first_character(rest);
    bool clears = code == '\f';
    if (code == '\x1b') {
      clears = take_escape_code(rest);
    } else {
      rest.remove_prefix(bytes);
    }
    if (clears && !text.empty()) add_shown_line(line, std::exchange(text, {}));
    line.starts_picture |= clears;
    const bool takes_no_room = (code < ' ' && code != '\t') || code == 0xfe0f || code == 0xfeff;
    const bool is_wide = code >= 0x1f300 || code == U'⬛' || code == U'⬜';
    if (!takes_no_room) text += byte_for(code);
    if (is_wide) text += ' ';
  }
  add_shown_line(line, std::move(text));
}

void Screen::add_shown_line(Line line, std::string text) {
  if (text.find_first_of("eE.") != npos) text = with_short_values(text);
  const Text data = without_assignment(text);
  if (!has_words(data) &&
      (data.size() == text.size() || !inner_lists(data).empty() || only_of(data, openers))) {
    add_rows(line, data);
    return;
  }

  const std::string rest(after_prompt(text));
  line.kind = Line::Kind::words;
  add(line, std::move(text));
  add_rows({.source = line.source, .text = {}, .number = line.number, .follows_prompt = true},
           rest);
}

void Screen::add_rows(Line line, Text text) {
  const auto add_row = [&](std::string row) {
    const std::size_t mark = row.find_first_of(",;");
    if (mark != npos && cells_.find(row[mark]) == npos) row = with_bare_fields(row);
    if (row.find('\t') != npos) row = with_tabs_expanded(row);
    // Some programs draw a live cell as a pair of brackets.
    for (std::size_t at = 0; (at = row.find("[]", at)) != npos;)
      std::ranges::copy(Text("# "), &row[at]);
    add(line, std::move(row));
    line.starts_picture = line.follows_prompt = false;
  };
  const Text bare = trimmed(text);
  const bool is_only_brackets = !bare.empty() &&
                                (only_of(bare, openers) || only_of(bare, "]}),;")) &&
                                bare.find_first_of("[]{}()") != npos;
  const std::vector<Text> lists = bare == "[]" ? std::vector<Text>{} : inner_lists(text);
  line.starts_picture |=
      is_only_brackets || (!lists.empty() && only_of(bare.substr(0, 2), openers));
  if (lists.empty()) add_row(is_only_brackets ? "" : std::string(text));
  for (const Text list : lists) add_row(std::string(1, '[').append(list) += ']');
}

void Screen::add(Line line, std::string text) {
  line.text = line.source;
  if (text != line.source) line.text = rewritten_.emplace_back(std::move(text));
  lines.push_back(line);
}

}  // namespace life::board_text
