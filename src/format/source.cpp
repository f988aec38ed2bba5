#include "format/source.h"

#include <utf8.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "format/informal/forum_post.h"

namespace life {
namespace {

// Converts bytes that start with a byte-order mark, which says which byte of a code unit is first.
std::string utf8_from_utf16(std::string_view bytes, const std::string& name) {
  const std::size_t high = bytes.starts_with('\xfe') ? 0 : 1;
  std::u16string units(bytes.size() / 2, u'\0');
  for (std::size_t i = 0; i < 2 * units.size(); ++i)
    units[i / 2] |=
        static_cast<char16_t>(static_cast<std::uint8_t>(bytes[i]) << (i % 2 == high ? 8 : 0));
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    throw InputError(name + (name.empty() ? "" : ": ") +
                     "this starts as UTF-16 text, but is damaged");
  }
}

}  // namespace

Source::Source(std::string_view bytes, std::string name, bool is_format_guessed)
    : bytes_(bytes), text_(bytes), name_(std::move(name)), is_format_guessed_(is_format_guessed) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    decoded_ = std::make_unique<std::string>(utf8_from_utf16(bytes, name_));
    text_ = *decoded_;
  }
  constexpr char dos_end_of_file = '\x1a';
  while (text_.starts_with(byte_order_mark)) text_.remove_prefix(byte_order_mark.size());
  if (text_.ends_with(dos_end_of_file)) text_.remove_suffix(1);
  text_ = without_fence(text_);
}

Location Source::locate(std::string_view part) const {
  Location at{.file = name_};
  std::string_view rest = text_;
  std::string_view line = take_line(rest);
  for (; offset(line) + line.size() < offset(part); ++at.line) line = take_line(rest);
  at.column += character_count(line.substr(0, offset(part) - std::min(offset(line), offset(part))));
  return at;
}

void Source::fail(std::string_view part, const std::string& problem) const {
  throw ParseError(locate(part), problem);
}

void Source::fail_expecting(std::string_view part, std::string_view expected) const {
  const std::string_view rest = from(part);
  std::string found = "the end of the file";
  if (!rest.empty()) {
    found = is_line_end(rest.front()) ? "the end of the line"
                                      : in_quotes(rest.substr(0, first_character(rest).bytes));
  }
  fail(part, "expected {}, found {}", expected, found);
}

std::int64_t Source::take_integer(std::string_view& rest, std::string_view what, std::int64_t least,
                                  std::int64_t most) const {
  const auto is_numeric = [](char c) { return is_digit(c) || c == '-' || c == '+'; };
  const std::string_view digits(rest.begin(), std::ranges::find_if_not(rest, is_numeric));
  if (digits.empty()) fail_expecting(rest, what);
  const auto value = to_number<std::int64_t>(digits);
  if (!value || *value < least || *value > most) {
    fail(digits, "{} is out of range for {}", in_quotes(digits), what);
  }
  rest = trimmed(rest.substr(digits.size()));
  return *value;
}

std::string_view take_line(std::string_view& text) {
  // Two searches for one character are faster than one search for either. They go piece by piece,
  // so that a file with no LF is not searched to its end for every line.
  constexpr std::size_t piece_size = 256;
  std::size_t length = 0;
  for (std::size_t found = piece_size; found == piece_size; length += found) {
    const std::string_view piece = text.substr(length, piece_size);
    const std::string_view before_feed = piece.substr(0, piece.find('\n'));
    found = std::min(before_feed.find('\r'), before_feed.size());
  }
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

std::string_view without_padding(std::string_view line) {
  for (line = trimmed(line);; line = trimmed(line)) {
    if (line.starts_with(no_break_space)) {
      line.remove_prefix(no_break_space.size());
    } else if (line.ends_with(no_break_space)) {
      line.remove_suffix(no_break_space.size());
    } else {
      return line;
    }
  }
}

std::string_view without_assignment(std::string_view line) {
  const std::string_view start = trimmed(line).substr(0, 80);
  const std::size_t mark = std::min(start.find('='), start.find("array("));
  if (mark == std::string_view::npos || !is_letter(start.front())) return line;
  const std::size_t bracket = start.find_first_of("[{(", mark);
  return bracket == std::string_view::npos ? line : trimmed(line).substr(bracket);
}

}  // namespace life
