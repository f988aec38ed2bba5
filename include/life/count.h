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
  /// A result longer than this throws ResourceError, rather than exhausting memory.
  static constexpr std::size_t max_bits = std::size_t{1} << 24;

  Count() = default;

  /// Implicit, as every built-in integer is a Count with nothing lost.
  template <std::integral Integer>
  Count(Integer value) : small_(static_cast<std::int64_t>(value)) {
    if (!std::in_range<std::int64_t>(value)) *this = from_decimal(std::to_string(value));
  }

  /// Digits with an optional minus sign; anything else throws InputError.
  [[nodiscard]] static Count from_decimal(std::string_view digits);

  [[nodiscard]] std::string to_string() const;
  [[nodiscard]] std::optional<std::int64_t> to_int64() const;
  /// Approximate; infinite past the range of a double.
  [[nodiscard]] double to_double() const;
  /// The number of binary digits in the magnitude: 0 for zero.
  [[nodiscard]] std::size_t bit_width() const;

  friend Count operator+(const Count& a, const Count& b);
  friend Count operator-(const Count& a, const Count& b);
  friend Count operator*(const Count& a, const Count& b);
  /// Division rounds down, so a remainder has the divisor's sign. Zero throws InputError.
  friend Count operator/(const Count& a, const Count& b);
  friend Count operator%(const Count& a, const Count& b);
  friend Count operator<<(const Count& a, std::size_t bits);
  friend Count operator-(const Count& a) { return 0 - a; }
  Count& operator+=(const Count& other) { return *this = *this + other; }
  Count& operator-=(const Count& other) { return *this = *this - other; }

  friend std::strong_ordering operator<=>(const Count& a, const Count& b);
  friend bool operator==(const Count& a, const Count& b) { return std::is_eq(a <=> b); }

 private:
  class Big;

  std::int64_t small_ = 0;
  std::shared_ptr<const Big> big_;  // set exactly when the value does not fit `small_`
};

std::ostream& operator<<(std::ostream& out, const Count& count);

/// Reads "1000000", "1,000,000", "1e6", "2.5e6" or "2^40": a whole number from 0 to 2^4096.
/// Throws InputError for anything else.
[[nodiscard]] Count parse_count(std::string_view text);

}  // namespace life
