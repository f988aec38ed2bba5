// Picks among the copies of a function that Highway compiled, one for each instruction set.
#pragma once

#include <array>
#include <cstddef>

#include "life/simulation.h"

// Highway's own assertions would need its library.
#define HWY_IS_DEBUG_BUILD 0

/// The copy of `function` for `simd`, which must be one of `supported_simd()`. For the HWY_ONCE
/// part of a file, in the namespace that holds the HWY_NAMESPACE ones. The order is Simd's.
#define LIFE_FOR_SIMD(simd, function)                                                       \
  (std::array<decltype(HWY_CHOOSE_FALLBACK(function)), 6>{                                  \
      HWY_CHOOSE_FALLBACK(function), HWY_CHOOSE_SSSE3(function), HWY_CHOOSE_SSE4(function), \
      HWY_CHOOSE_AVX2(function), HWY_CHOOSE_AVX3(function), HWY_CHOOSE_NEON(function)}      \
       .at(static_cast<std::size_t>(simd)))
