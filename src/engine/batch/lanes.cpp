#include "engine/batch/lanes.h"

#include <algorithm>
#include <utility>

namespace life::lanes {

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
