// Folding is a transposition: 64 cells from each of 64 lanes are one word in each of 64 columns.
#include "engine/dense/folding.h"

#include <algorithm>

namespace life::dense {
namespace {

struct Piece {
  std::int64_t first_lane;
  std::size_t lanes;
  std::int64_t first_column;
  std::size_t columns;
  std::size_t first_word;  // in the plane
};

void for_each_piece(const Layout& layout, auto visit) {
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

}  // namespace

void fold(const Layout& layout, std::span<const Word> cells, Word* plane) {
  const Cut lanes = layout.lanes;
  const std::size_t stride = layout.vector_words;
  for_each_piece(layout, [&](const Piece& piece) {
    Tile tile{};
    std::int64_t lane = piece.first_lane;
    for (Word& bits : std::span(tile).first(piece.lanes)) {
      bits = bits_at(cells, lanes.start(lane++) + piece.first_column);
    }
    transpose(tile);
    for (std::size_t i = 0; i < piece.columns; ++i)
      plane[piece.first_word + (i * stride)] = tile[i];
  });
}

void unfold(const Layout& layout, const Word* plane, std::span<Word> cells) {
  const Cut lanes = layout.lanes;
  const std::size_t stride = layout.vector_words;
  std::ranges::fill(cells, 0);
  for_each_piece(layout, [&](const Piece& piece) {
    Tile tile{};
    for (std::size_t i = 0; i < piece.columns; ++i)
      tile[i] = plane[piece.first_word + (i * stride)];
    transpose(tile);
    std::int64_t lane = piece.first_lane;
    for (const Word bits : std::span(tile).first(piece.lanes)) {
      set_bits_at(cells, lanes.start(lane) + piece.first_column,
                  bits & low_bits(lanes.size(lane) - piece.first_column));
      ++lane;
    }
  });
}

void clear_band(const Layout& layout, Word* plane) {
  for (std::size_t word = 0; word < layout.band_words; ++word) {
    for (std::size_t slot = 0; slot < layout.columns() + 2; ++slot)
      plane[(slot * layout.vector_words) + word] = 0;
  }
}

}  // namespace life::dense
