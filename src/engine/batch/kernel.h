// The part of Lanes that is compiled for each instruction set.
#pragma once

#include <array>
#include <cstddef>

#include "base/bits.h"
#include "engine/kernel/kernel_rule.h"
#include "life/simulation.h"

namespace life::lanes {

/// A set of lanes, with a bit for each lane of the longest vector. It asks for no alignment,
/// because GCC 12 does not keep that for a value that is returned.
struct LaneSet {
  std::array<Word, 8> words{};

  [[nodiscard]] bool has(std::size_t lane) const {
    return ((words[lane / word_bits] >> (lane % word_bits)) & 1) != 0;
  }
  void flip(std::size_t lane) { words[lane / word_bits] ^= Word{1} << (lane % word_bits); }
};

/// The arrays that one call of a kernel reads and writes. Each has a vector for each cell, and a
/// border of one cell all round.
struct Pass {
  std::size_t width = 0;  ///< The width of a board, without the border.
  std::size_t height = 0;
  const Word* from = nullptr;
  Word* to = nullptr;
  const Word* compared = nullptr;
};

/// The functions of Lanes for one instruction set.
struct Kernel {
  std::size_t vector_words = 1;
  /// Writes the next generation, and returns the lanes in which that differs from `compared`.
  LaneSet (*step)(const KernelRule&, const Pass&) = nullptr;
  /// Copies these lanes of `from` over those of `to`.
  void (*copy)(const LaneSet&, const Pass&) = nullptr;
};

/// Returns the kernel for one of `supported_simd()`.
Kernel kernel_for(Simd simd);

}  // namespace life::lanes
