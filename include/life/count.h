// Integers of any size. Generations and populations can pass 2^64, so the library counts in these.
#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace life {

/// An exact, signed integer of any size: a generation, a population, or an edge of a bounding
/// box. Copies are cheap, and values that fit 64 bits never allocate.
class Count {
 public:
  /// The most binary digits that a Count may have. A longer result throws ResourceError, rather
  /// than exhausting memory.
  static constexpr std::size_t max_bits = std::size_t{1} << 24;

  Count() = default;

  /// Converts any built-in integer. The conversion is implicit because it loses nothing.
  template <std::integral Integer>
  Count(Integer value) : small_(static_cast<std::int64_t>(value)) {
    if (!std::in_range<std::int64_t>(value)) *this = from_decimal(std::to_string(value));
  }

  /// Reads decimal digits with an optional minus sign. Throws InputError for any other text.
  [[nodiscard]] static Count from_decimal(std::string_view digits);

  /// Returns the value in decimal digits, without separators.
  [[nodiscard]] std::string to_string() const;
  /// Returns the value as a 64-bit integer, or none if it does not fit.
  [[nodiscard]] std::optional<std::int64_t> to_int64() const;
  /// Returns the approximate value, which is infinite past the range of a double.
  [[nodiscard]] double to_double() const;
  /// Returns the number of binary digits in the absolute value, which is 0 for zero.
  [[nodiscard]] std::size_t bit_width() const;

  friend Count operator+(const Count& a, const Count& b);
  friend Count operator-(const Count& a, const Count& b);
  friend Count operator*(const Count& a, const Count& b);
  /// Divides and rounds towards minus infinity. Throws InputError if `b` is zero.
  friend Count operator/(const Count& a, const Count& b);
  /// Returns the remainder of `a / b`, which has the sign of `b`. Throws InputError if `b` is zero.
  friend Count operator%(const Count& a, const Count& b);
  /// Returns `a` times 2 to the power of `bits`.
  friend Count operator<<(const Count& a, std::size_t bits);
  friend Count operator-(const Count& a) { return 0 - a; }
  Count& operator+=(const Count& other) { return *this = *this + other; }
  Count& operator-=(const Count& other) { return *this = *this - other; }

  friend std::strong_ordering operator<=>(const Count& a, const Count& b);
  friend bool operator==(const Count& a, const Count& b) { return std::is_eq(a <=> b); }

 private:
  class Big;

  std::int64_t small_ = 0;
  std::shared_ptr<const Big> big_;  // This is set exactly when the value does not fit `small_`.
};

/// Writes the value in decimal digits.
std::ostream& operator<<(std::ostream& out, const Count& count);

/// Reads a whole number from 0 to 2^4096, written like "1000000", "1,000,000", "1e6", "2.5e6" or
/// "2^40". Throws InputError for any other text.
[[nodiscard]] Count parse_count(std::string_view text);

}  // namespace life
