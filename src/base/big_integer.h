// The library that does arithmetic on integers of any size. That is GMP, except in WebAssembly, for
// which GMP has no package. Both types have the usual operators, and divide towards zero. The
// functions here cover the rest, in which they differ.
#pragma once

#ifdef __EMSCRIPTEN__
#include <boost/multiprecision/cpp_int.hpp>
#else
#include <gmpxx.h>
#endif

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>

namespace life::big {

#ifdef __EMSCRIPTEN__

using Integer = boost::multiprecision::cpp_int;

inline Integer from_word(std::uint64_t word) { return word; }
inline std::uint64_t magnitude_as_word(const Integer& value) {
  return Integer(abs(value)).convert_to<std::uint64_t>();
}
inline std::size_t bit_width(const Integer& value) { return value == 0 ? 0 : msb(abs(value)) + 1; }
inline std::string to_string(const Integer& value) { return value.str(); }
inline double to_double(const Integer& value) { return value.convert_to<double>(); }

#else

using Integer = mpz_class;

// GMP's calls for small values take a `long`, which may have only 32 bits. So 64-bit values are
// imported and exported as raw words.
inline Integer from_word(std::uint64_t word) {
  Integer value;
  mpz_import(value.get_mpz_t(), 1, 1, sizeof word, 0, 0, &word);
  return value;
}
inline std::uint64_t magnitude_as_word(const Integer& value) {
  std::uint64_t word = 0;
  mpz_export(&word, nullptr, 1, sizeof word, 0, 0, value.get_mpz_t());
  return word;
}
inline std::size_t bit_width(const Integer& value) {
  return value == 0 ? 0 : mpz_sizeinbase(value.get_mpz_t(), 2);
}
inline std::string to_string(const Integer& value) { return value.get_str(); }
inline double to_double(const Integer& value) {
  long exponent = 0;
  const double fraction = mpz_get_d_2exp(&exponent, value.get_mpz_t());
  return std::ldexp(fraction, static_cast<int>(exponent));
}

#endif

}  // namespace life::big
