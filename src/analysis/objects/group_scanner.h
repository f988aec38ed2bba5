// Divides a bitmap into the same groups as `groups_of` does a list of cells, many times as fast.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/objects/cells.h"
#include "base/bits.h"

namespace life::objects {

/// A narrow group of cells, with a word for each row.
struct PackedGroup {
  /// The bit of the first row that holds the group's first cell in reading order.
  static constexpr int first_bit = word_bits / 2;

  [[nodiscard]] Cells cells() const;

  Cell first;  ///< The place of the first cell.
  std::vector<Word> rows;
};

/// Holds the cells of a box, and takes them out group by group. It keeps its memory between uses.
class GroupScanner {
 public:
  /// Starts again with an empty box.
  void reset(Box box);
  /// Adds rows of cells, which must lie in the box. Bit 0 of the first row is at `corner`.
  void add(Cell corner, std::span<const Word> rows);

  /// Takes out the group of the first cell. Returns null if there is none, or if it does not fit in
  /// a PackedGroup. The result lasts until the next call.
  const PackedGroup* next();
  /// Whether `next` has taken out every cell.
  [[nodiscard]] bool is_finished() const { return next_word_ == words_.size(); }

 private:
  /// Grows the group from its first cell, which is at this bit, and returns whether it fits.
  bool fill_group(std::size_t first_bit);

  Cell corner_;
  std::size_t row_words_ = 0;
  // The rows follow each other, with empty words around them, so that no read needs a check.
  std::vector<Word> words_;
  std::size_t next_word_ = 0;  // All the words before this one are empty.
  PackedGroup group_;
};

}  // namespace life::objects
