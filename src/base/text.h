// Small helpers for text that people wrote or will read.
#pragma once

#include <charconv>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "life/count.h"

namespace life {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr bool only_of(std::string_view text, std::string_view allowed) {
  return text.find_first_not_of(allowed) == std::string_view::npos;
}

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
/// Only the letters and digits, in lower case: what matters when a name is looked up.
std::string name_key(std::string_view name);

/// The value, if the whole text is a number of this type. A leading '+' is allowed.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number value{};
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

/// The pieces between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The pieces between runs of white space.
std::vector<std::string_view> words_of(std::string_view text);

struct Character {
  char32_t code = 0;
  std::size_t bytes = 1;
  bool valid = true;  ///< if not, `code` is the one byte that is not UTF-8
};

/// Decodes the first UTF-8 character of a text that is not empty.
Character first_character(std::string_view text);
void append_utf8(std::string& text, char32_t code);
std::size_t character_count(std::string_view text);

/// The text with control codes and invalid bytes spelt out ("\x1b"), so that it cannot steer a
/// terminal.
std::string printable(std::string_view text);
/// Likewise, but line feeds stay as they are.
std::string printable_lines(std::string_view text);
/// Returns one line of any text in a form that XML allows, in an element or an attribute.
std::string xml_text(std::string_view text);
/// The text in single quotes, cut short if it is long.
std::string in_quotes(std::string_view text);

/// "a, b or c", with `conjunction` before the last.
std::string listed(std::span<const std::string> items, std::string_view conjunction);
/// "1,234,567".
std::string with_commas(const Count& count);
/// Likewise, but "1.234e56" once that is too long to take in.
std::string in_brief(const Count& count);
/// "1 cell", "2,000 cells".
std::string counted(const Count& count, std::string_view noun);
/// "512 MiB", "1.13 GiB"; rounded up, so that the amount shown is enough.
std::string byte_size(double bytes);

}  // namespace life
