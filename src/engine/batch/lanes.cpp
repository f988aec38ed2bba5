#include "engine/batch/lanes.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "pattern/byte_cells.h"

namespace life::lanes {
namespace {

/// Returns a bit for each of 64 bytes, and adds all the bytes' bits to `seen`.
Word packed_bytes(const State* bytes, Word& seen) {
  Word bits = 0;
#pragma GCC unroll 8
  for (int first = 0; first < word_bits; first += 8) {
    Word eight = 0;
    std::memcpy(&eight, bytes + first, sizeof eight);
    seen |= eight;
    bits |= bits_from_bytes(eight) << first;
  }
  return bits;
}

void unpack_bytes(Word bits, State* bytes) {
  static constexpr auto eights = [] {
    std::array<Word, 256> table{};
    for (Word byte = 0; Word & eight : table) eight = bytes_from_bits(byte++);
    return table;
  }();
#pragma GCC unroll 8
  for (int first = 0; first < word_bits; first += 8)
    std::memcpy(bytes + first, &eights[(bits >> first) & 0xff], sizeof(Word));
}

}  // namespace

Lanes::Lanes(const MooreRule& rule, const Grid& grid, Simd simd)
    : rule_(rule),
      kernel_(kernel_for(simd)),
      width_(static_cast<std::size_t>(grid.size().width)),
      height_(static_cast<std::size_t>(grid.size().height)),
      wraps_(grid.edges() == Edges::wrap),
      memory_(2 * place(0, height_ + 2)),
      now_(memory_.words().first(place(0, height_ + 2))),
      next_(memory_.words().last(place(0, height_ + 2))) {}

void Lanes::load(std::size_t lane, const PackedRows& board) {
  const std::size_t row_words = board.size() / height_;
  const std::size_t stride = kernel_.vector_words;
  const std::size_t width = width_;
  const Word bit = Word{1} << (lane % word_bits);
  for (std::size_t y = 0; y < height_; ++y) {
    Word* cell = &now_[place(1, y + 1) + (lane / word_bits)];
    for (std::size_t first = 0; first < width; first += word_bits) {
      Word cells = board[(y * row_words) + (first / word_bits)];
      for (std::size_t left = std::min<std::size_t>(width - first, word_bits); left > 0;
           --left, cell += stride, cells >>= 1)
        *cell = (*cell & ~bit) | (bit * (cells & 1));
    }
  }
}

PackedRows Lanes::read(std::size_t lane) const {
  PackedRows board;
  board.reserve(height_ * divide_up<std::size_t>(width_, word_bits));
  for (std::size_t y = 0; y < height_; ++y) {
    const Word* cell = &now_[place(1, y + 1) + (lane / word_bits)];
    for (std::size_t first = 0; first < width_; first += word_bits) {
      Word cells = 0;
      for (std::size_t x = 0; x < std::min<std::size_t>(width_ - first, word_bits);
           ++x, cell += kernel_.vector_words)
        cells |= ((*cell >> (lane % word_bits)) & 1) << x;
      board.push_back(cells);
    }
  }
  return board;
}

void Lanes::for_each_word(std::size_t word, const auto& visit) {
  const std::size_t stride = kernel_.vector_words;
  const std::size_t width = width_;
  for (std::size_t y = 0, cell = 0; y < height_; ++y) {
    Word* lanes = &now_[place(1, y + 1) + word];
    for (std::size_t x = 0; x < width; ++x, ++cell, lanes += stride)
      visit(*lanes, tiles_[cell / word_bits][cell % word_bits]);
  }
}

bool Lanes::load_bytes(std::span<const State> boards) {
  const std::size_t cells = width_ * height_;
  const std::size_t whole_tiles = cells / word_bits;
  tiles_.resize(whole_tiles + 1);
  Word seen = 0;
  for (std::size_t word = 0; !boards.empty(); ++word) {
    for (std::size_t lane = 0; lane < word_bits && !boards.empty();
         ++lane, boards = boards.subspan(cells)) {
      for (std::size_t tile = 0; tile < whole_tiles; ++tile)
        tiles_[tile][lane] = packed_bytes(&boards[tile * word_bits], seen);
      std::array<State, word_bits> rest{};
      std::ranges::copy(boards.first(cells).last(cells % word_bits), rest.begin());
      tiles_.back()[lane] = packed_bytes(rest.data(), seen);
    }
    for (Tile& tile : tiles_) columns_to_rows(tile, word_bits);
    for_each_word(word, [](Word& lanes, Word row) { lanes = row; });
  }
  return (seen & ~lowest_bit_of_each_byte) == 0;
}

void Lanes::read_bytes(std::span<State> boards) {
  const std::size_t cells = width_ * height_;
  const std::size_t whole_tiles = cells / word_bits;
  tiles_.resize(whole_tiles + 1);
  for (std::size_t word = 0; !boards.empty(); ++word) {
    for_each_word(word, [](Word lanes, Word& row) { row = lanes; });
    for (Tile& tile : tiles_) columns_to_rows(tile, word_bits);
    for (std::size_t lane = 0; lane < word_bits && !boards.empty();
         ++lane, boards = boards.subspan(cells)) {
      for (std::size_t tile = 0; tile < whole_tiles; ++tile)
        unpack_bytes(tiles_[tile][lane], &boards[tile * word_bits]);
      std::array<State, word_bits> rest{};
      unpack_bytes(tiles_.back()[lane], rest.data());
      std::copy_n(rest.begin(), cells % word_bits, boards.subspan(whole_tiles * word_bits).begin());
    }
  }
}

void Lanes::copy(const LaneSet& lanes, const Lanes& from) {
  kernel_.copy(lanes, {width_, height_, from.now_.data(), now_.data()});
}

LaneSet Lanes::step_and_compare(const Word* compared) {
  if (wraps_) wrap_edges();
  const LaneSet differ =
      kernel_.step(rule_, {width_, height_, now_.data(), next_.data(), compared});
  std::swap(now_, next_);
  return differ;
}

void Lanes::wrap_edges() {
  const auto copy_cells = [&](std::size_t from, std::size_t to, std::size_t cells) {
    std::copy_n(&now_[from], cells * kernel_.vector_words, &now_[to]);
  };
  for (std::size_t y = 1; y <= height_; ++y) {
    copy_cells(place(width_, y), place(0, y), 1);
    copy_cells(place(1, y), place(width_ + 1, y), 1);
  }
  copy_cells(place(0, height_), place(0, 0), width_ + 2);
  copy_cells(place(0, 1), place(0, height_ + 1), width_ + 2);
}

}  // namespace life::lanes
