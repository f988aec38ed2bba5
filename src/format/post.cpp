#include "format/post.h"

#include <algorithm>
#include <cstddef>

#include "core/text.h"
#include "format/rle.h"
#include "format/source.h"

namespace life {
namespace {

constexpr std::size_t none = std::string_view::npos;
/// Before the pattern. A large file is thus never searched through.
constexpr std::size_t longest_preamble = 1 << 16;

struct Block {
  std::string_view inside;
  std::size_t length_with_marks = 0;
};

std::optional<Block> block_between(std::string_view text, std::size_t opening, std::size_t inside,
                                   std::size_t closing, std::string_view closing_mark) {
  if (closing == none) return std::nullopt;
  return Block{text.substr(inside, closing - inside), closing + closing_mark.size() - opening};
}

/// "[code]", "[CODE]" or "[code=rle]".
std::optional<Block> tagged_block(std::string_view text) {
  const std::string start = lower_case(text.substr(0, longest_preamble));
  const std::size_t opening = std::min(start.find("[code]"), start.find("[code="));
  const std::size_t bracket = start.find(']', opening);
  if (bracket == none) return std::nullopt;
  const std::size_t closing =
      std::min(text.find("[/code]", bracket), text.find("[/CODE]", bracket));
  return block_between(text, opening, bracket + 1, closing, "[/code]");
}

std::optional<Block> ticked_block(std::string_view text) {
  const bool is_inline = text.starts_with('`') && !text.starts_with("``");
  const std::string_view ticks = is_inline ? "`" : "```";
  const std::size_t opening = text.substr(0, longest_preamble).find(ticks);
  if (opening == none) return std::nullopt;
  const std::string_view rest = text.substr(opening + ticks.size());
  const std::string_view language(rest.begin(), std::ranges::find_if_not(rest, is_letter));
  const bool names_language =
      !is_inline && language.size() < rest.size() && is_line_end(rest[language.size()]);
  const std::size_t inside = opening + ticks.size() + (names_language ? language.size() : 0);
  return block_between(text, opening, inside, text.find(ticks, inside), ticks);
}

std::optional<Block> first_block(std::string_view text) {
  const std::optional<Block> tagged = tagged_block(text);
  return tagged ? tagged : ticked_block(text);
}

/// Less the marks of quotation, and the no-break spaces of web pages.
std::string unquoted(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    std::string_view line = take_line(text);
    while (line.starts_with('>')) line.remove_prefix(line.starts_with("> ") ? 2 : 1);
    for (std::size_t at = line.find(no_break_space); at != none; at = line.find(no_break_space)) {
      plain.append(line.substr(0, at)) += ' ';
      line.remove_prefix(at + no_break_space.size());
    }
    plain.append(line) += '\n';
  }
  return plain;
}

/// With the "#" lines just before it.
std::optional<std::string_view> from_rle_header(std::string_view text) {
  for (std::string_view from = text; !text.empty();) {
    const std::string_view line = trimmed(take_line(text));
    // A program's "x = [1, 2]" or "x = 3" is none.
    if (rle::is_header(line) && line.find_first_of("[({") == none && line.find('y') != none)
      return from;
    if (!line.starts_with('#')) from = text;
  }
  return std::nullopt;
}

std::optional<std::string_view> pattern_in(std::string_view plain) {
  const std::optional<Block> block = first_block(plain);
  return block ? block->inside : from_rle_header(plain);
}

}  // namespace

std::string_view without_fence(std::string_view text) {
  const std::string_view all = trimmed(text);
  const std::optional<Block> block = first_block(all);
  return block && block->length_with_marks == all.size() ? block->inside : text;
}

std::optional<std::string> pattern_in_post(std::string_view post) {
  const std::string start = unquoted(post.substr(0, longest_preamble));
  if (!pattern_in(start)) return std::nullopt;
  const std::string plain = unquoted(post);
  const std::string_view pattern = pattern_in(plain).value_or(plain);
  const auto lines_before = std::count(plain.data(), pattern.data(), '\n');
  return std::string(static_cast<std::size_t>(lines_before), '\n').append(pattern);
}

}  // namespace life
