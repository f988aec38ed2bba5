// Converts between an ordinary row of bits and a folded one (see layout.h). Folding is a
// transposition: 64 cells from each of 64 lanes become one word in each of 64 columns. It is plain
// C++, but faster when it is compiled for the machine's own shifts and vectors.
#if defined(LIFE_DENSE_FOLDING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_DENSE_FOLDING_INL_H
#undef LIFE_DENSE_FOLDING_INL_H
#else
#define LIFE_DENSE_FOLDING_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <span>

#include "engine/dense/layout.h"
#include "engine/kernel/logic-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

/// Up to 64 lanes by 64 columns of a row, which are transposed together.
struct Piece {
  std::int64_t first_lane;
  std::size_t lanes;
  std::int64_t first_column;
  std::size_t columns;
  std::size_t first_word;  ///< The index in the plane of the first column's word.
};

/// Visits the pieces that cover a row.
HWY_INLINE void for_each_piece(const dense::Layout& layout, auto visit) {
  const auto up_to_64 = [](std::int64_t left) {
    return static_cast<std::size_t>(std::min<std::int64_t>(left, word_bits));
  };
  for (std::int64_t column = 0; column < layout.lanes.longest(); column += word_bits) {
    std::size_t word = static_cast<std::size_t>(column + 1) * layout.vector_words;
    for (std::int64_t lane = 0; lane < layout.lanes.parts(); lane += word_bits) {
      visit(Piece{lane, up_to_64(layout.lanes.parts() - lane), column,
                  up_to_64(layout.lanes.longest() - column), word++});
    }
  }
}

/// Writes an ordinary row of cells into one plane of a folded row.
HWY_FLATTEN inline void fold(const dense::Layout& layout, std::span<const Word> cells,
                             Word* plane) {
  const dense::Cut lanes = layout.lanes;
  for_each_piece(layout, [&](const Piece& piece) {
    Tile tile{};
    std::int64_t lane = piece.first_lane;
    std::int64_t x = lanes.start(lane) + piece.first_column;
    for (Word& bits : std::span(tile).first(piece.lanes)) {
      bits = bits_at(cells, x);
      x += lanes.size(lane++);
    }
    columns_to_rows(tile, piece.columns);
    for (std::size_t i = 0; i < piece.columns; ++i)
      plane[piece.first_word + (i * vector_words)] = tile[i];
  });
}

/// Reads one plane of a folded row into an ordinary row of cells.
HWY_FLATTEN inline void unfold(const dense::Layout& layout, const Word* plane,
                               std::span<Word> cells) {
  const dense::Cut lanes = layout.lanes;
  std::ranges::fill(cells, 0);
  for_each_piece(layout, [&](const Piece& piece) {
    Tile tile{};
    for (std::size_t i = 0; i < piece.columns; ++i)
      tile[i] = plane[piece.first_word + (i * vector_words)];
    rows_to_columns(tile, piece.columns);
    std::int64_t lane = piece.first_lane;
    for (const Word bits : std::span(tile).first(piece.lanes)) {
      set_bits_at(cells, lanes.start(lane) + piece.first_column,
                  bits & low_bits(lanes.size(lane) - piece.first_column));
      ++lane;
    }
  });
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
