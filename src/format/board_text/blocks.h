// Reading boards from text, step 4 of 4, first part: where one board ends and the next begins.
//
// The lines between two rows are a *gap*. The commonest kind of gap lies within boards: usually
// nothing, or else a blank line or a ruled one. Any other gap ends a *block* of rows.
#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "format/board_text/rows.h"

namespace life::board_text {

/// Rows that follow one another. They are one board, with any borders that look like rows.
using Block = std::vector<Row>;

/// Returns the blocks. Every line that is in none of them is blank, words, numbers or a border.
/// Throws InputError, naming the line, if some line may hold cells but cannot be read.
std::vector<Block> find_blocks(const Page& page);

/// Whether a line is drawn by repeating a few characters, as "+---+" and "-*-*-*" are.
bool is_ruled(Text text);

/// Returns the value that occurs most often. Of several, it takes the first.
template <class Value>
Value commonest(const std::vector<Value>& values) {
  std::map<Value, std::size_t> counts;
  for (const Value& value : values) ++counts[value];
  return *std::ranges::max_element(values, {}, [&](const Value& value) { return counts[value]; });
}

}  // namespace life::board_text
