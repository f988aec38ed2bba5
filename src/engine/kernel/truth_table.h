// Truth tables of three inputs, in the form that AVX-512 takes.
#pragma once

/// The truth table of a function of three inputs is that function of these three bytes.
namespace life::input {

inline constexpr unsigned a = 0xf0;
inline constexpr unsigned b = 0xcc;
inline constexpr unsigned c = 0xaa;

}  // namespace life::input
