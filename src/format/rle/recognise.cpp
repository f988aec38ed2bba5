// Recognises RLE, which people often paste without its header.
#include <algorithm>

#include "base/text.h"
#include "format/informal/typed_board.h"
#include "format/rle/rle.h"
#include "format/simple/plaintext.h"

namespace life::rle {
namespace {

// Whether RLE's "$" or "!" comes before any line that is a list of numbers, or a sentence.
bool has_rle_marks(std::string_view text) {
  bool has_counts = false;
  while (!text.empty()) {
    const std::string_view line = without_padding(take_line(text));
    if (line.starts_with('#')) continue;
    const std::string_view items = line.substr(0, line.find_first_of("$!#"));
    if (std::ranges::none_of(items, is_letter) &&
        items.find_first_of(" \t,;") != std::string_view::npos)
      return false;
    has_counts |= !only_of(items, plaintext_symbols);
    // In plaintext, a "!" that starts a line is a comment.
    if (line.starts_with('!')) return has_counts;
    if (items.size() < line.size() && line[items.size()] != '#')
      return line[items.size()] == '$' || words_of(items).size() == 1;
  }
  return false;
}

}  // namespace

bool is_header(std::string_view line) {
  return (line.starts_with('x') || line.starts_with('X')) &&
         trimmed(line.substr(1)).starts_with('=');
}

bool recognises(const TextToDetect& input, Evidence evidence) {
  const std::string_view line = input.data_line;
  if (line.empty()) return false;
  if (evidence == Evidence::signature) return is_header(line);
  const bool starts_with_count = is_digit(line.front());
  if (evidence == Evidence::punctuation) {
    // A typed board may start with its size, and the remarks under it may well have a '!'.
    return (starts_with_count || only_of(line.substr(0, 1), "bo$.AB")) &&
           has_rle_marks(input.data) &&
           !(starts_with_count && typed_board::states_its_size(input.text));
  }
  return evidence == Evidence::first_line && starts_with_count && only_of(line, "0123456789bo") &&
         std::ranges::any_of(line, is_letter);
}

}  // namespace life::rle
