#include "analysis/check/screen.h"

#include <cstdint>
#include <utility>

#include "core/text.h"
#include "format/source.h"

namespace life::check {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t tab_width = 8;

// Takes an escape code off the front, and says whether it starts a new picture.
bool take_escape_code(std::string_view& rest) {
  const char kind = rest.size() > 1 ? rest[1] : '\0';
  std::size_t end = kind == '(' || kind == ')' ? 2 : 1;
  if (kind == '[') end = rest.find_first_not_of("0123456789;:?<=> ", 2);
  if (kind == ']') end = rest.find_first_of("\a\\");
  const char command = end < rest.size() ? rest[end] : '\0';
  rest.remove_prefix(end < rest.size() ? end + 1 : rest.size());
  return kind == 'c' ||
         (kind == '[' && std::string_view("HfJAF").find(command) != std::string_view::npos);
}

bool takes_no_room(char32_t code) {
  constexpr char32_t emoji_style = 0xfe0f;
  constexpr char32_t byte_order_mark = 0xfeff;
  return code < ' ' || code == emoji_style || code == byte_order_mark;
}

void append(char32_t code, std::u32string& text) {
  constexpr char32_t no_break_space = 0xa0;
  if (code == '\t') text.append(tab_width - (text.size() % tab_width), ' ');
  if (!takes_no_room(code)) text.push_back(code == no_break_space ? U' ' : code);
}

bool is_plain(std::string_view line) {
  std::uint8_t special = 0;
  for (const char c : line) special |= static_cast<std::uint8_t>(c < ' ' || c > '~');
  return special == 0;
}

void add_line(std::string_view rest, std::size_t number, std::vector<Line>& lines) {
  if (is_plain(rest)) {
    lines.push_back({{rest.begin(), rest.end()}, number});
    return;
  }
  std::u32string text;
  while (!rest.empty()) {
    const Character next = first_character(rest);
    bool cleared = next.code == '\f';
    if (next.code == escape) {
      cleared = take_escape_code(rest);
    } else {
      append(next.code, text);
      rest.remove_prefix(next.bytes);
    }
    if (cleared && !text.empty()) lines.push_back({std::exchange(text, {}), number});
    if (cleared) lines.push_back({U"", number, Line::Kind::words});
  }
  const bool only_cleared = text.empty() && !lines.empty() && lines.back().number == number;
  if (!only_cleared) lines.push_back({std::move(text), number});
}

}  // namespace

std::vector<Line> screen_lines(std::string_view text) {
  std::vector<Line> lines;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view from_here = text;
    const std::string_view line = take_line(text);
    // A terminal recorder turns a program's CRLF into CR CR LF.
    if (from_here.substr(line.size()).starts_with("\r\r\n")) text.remove_prefix(2);
    add_line(line, number, lines);
  }
  return lines;
}

}  // namespace life::check
