// The part of Lanes that is compiled for each instruction set.
#pragma once

#include <array>
#include <cstddef>

#include "base/bits.h"
#include "engine/kernel/kernel_rule.h"
#include "life/simulation.h"

namespace life::lanes {

/// A bit for each lane of the longest vector. It asks for no alignment, which GCC 12 does not keep
/// for a value that is returned.
struct LaneSet {
  std::array<Word, 8> words{};

  [[nodiscard]] bool has(std::size_t lane) const {
    return ((words[lane / word_bits] >> (lane % word_bits)) & 1) != 0;
  }
  void flip(std::size_t lane) { words[lane / word_bits] ^= Word{1} << (lane % word_bits); }
};

/// Arrays of vectors, one for each cell, with a border of one cell all round.
struct Pass {
  std::size_t width = 0;  ///< without the border
  std::size_t height = 0;
  const Word* from = nullptr;
  Word* to = nullptr;
  const Word* compared = nullptr;
};

struct Kernel {
  std::size_t vector_words = 1;
  /// Writes the next generation, and returns the lanes in which that differs from `compared`.
  LaneSet (*step)(const KernelRule&, const Pass&) = nullptr;
  /// Copies some lanes.
  void (*copy)(const LaneSet&, const Pass&) = nullptr;
};

Kernel kernel_for(Simd simd);

}  // namespace life::lanes
