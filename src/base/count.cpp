// A Count calculates in 64 bits until that overflows, and only then uses a big integer.
#include "life/count.h"

#include <algorithm>
#include <bit>
#include <ostream>

#include "base/big_integer.h"
#include "base/text.h"
#include "life/error.h"

namespace life {
namespace {

std::uint64_t magnitude_of(std::int64_t value) {
  const auto bits = static_cast<std::uint64_t>(value);
  return value < 0 ? 0 - bits : bits;
}

// GMP aborts when it cannot allocate, so sizes are checked before it sees them.
void require_bits(std::uint64_t bits) {
  if (bits > Count::max_bits) {
    throw ResourceError("a number would have over " + counted(Count::max_bits, "bit"));
  }
}

void require_divisor(const Count& divisor) {
  if (divisor == 0) throw InputError("division by zero");
}

}  // namespace

class Count::Big {
 public:
  static big::Integer of(const Count& count) {
    if (count.big_) return count.big_->value;
    big::Integer value = big::from_word(magnitude_of(count.small_));
    if (count.small_ < 0) value = -value;
    return value;
  }

  /// Returns the value as a Count, in the small form if it fits.
  static Count to_count(big::Integer value) {
    const std::size_t bits = big::bit_width(value);
    if (bits <= 64) {
      const std::uint64_t magnitude = big::magnitude_as_word(value);
      const auto small = static_cast<std::int64_t>(value < 0 ? 0 - magnitude : magnitude);
      if ((small < 0) == (value < 0)) return small;
    }
    require_bits(bits);
    Count count;
    count.big_ = std::make_shared<Big>(Big{std::move(value)});
    return count;
  }

  big::Integer value;
};

Count Count::from_decimal(std::string_view digits) {
  std::string_view magnitude = digits.substr(digits.starts_with('-') ? 1 : 0);
  if (magnitude.empty() || !std::ranges::all_of(magnitude, is_digit)) {
    throw InputError(in_quotes(digits) + " is not a whole number");
  }
  require_bits(std::uint64_t{magnitude.size()} * 3);
  // A leading zero would make the number octal.
  magnitude.remove_prefix(std::min(magnitude.find_first_not_of('0'), magnitude.size() - 1));
  big::Integer value{std::string(magnitude)};
  if (digits.starts_with('-')) value = -value;
  return Big::to_count(std::move(value));
}

std::string Count::to_string() const {
  return big_ ? big::to_string(big_->value) : std::to_string(small_);
}

std::optional<std::int64_t> Count::to_int64() const {
  return big_ ? std::nullopt : std::optional(small_);
}

double Count::to_double() const {
  return big_ ? big::to_double(big_->value) : static_cast<double>(small_);
}

std::size_t Count::bit_width() const {
  if (big_) return big::bit_width(big_->value);
  return static_cast<std::size_t>(std::bit_width(magnitude_of(small_)));
}

Count operator+(const Count& a, const Count& b) {
  std::int64_t sum = 0;
  if (!a.big_ && !b.big_ && !__builtin_add_overflow(a.small_, b.small_, &sum)) return sum;
  return Count::Big::to_count(Count::Big::of(a) + Count::Big::of(b));
}

Count operator-(const Count& a, const Count& b) {
  std::int64_t difference = 0;
  if (!a.big_ && !b.big_ && !__builtin_sub_overflow(a.small_, b.small_, &difference)) {
    return difference;
  }
  return Count::Big::to_count(Count::Big::of(a) - Count::Big::of(b));
}

Count operator*(const Count& a, const Count& b) {
  std::int64_t product = 0;
  if (!a.big_ && !b.big_ && !__builtin_mul_overflow(a.small_, b.small_, &product)) return product;
  return Count::Big::to_count(Count::Big::of(a) * Count::Big::of(b));
}

Count operator/(const Count& a, const Count& b) {
  require_divisor(b);
  const Count towards_zero = a.big_ || b.big_ || b.small_ == -1  // -2^63 / -1 would overflow.
                                 ? Count::Big::to_count(Count::Big::of(a) / Count::Big::of(b))
                                 : a.small_ / b.small_;
  const bool was_rounded_up = (a < 0) != (b < 0) && towards_zero * b != a;
  return was_rounded_up ? towards_zero - 1 : towards_zero;
}

Count operator%(const Count& a, const Count& b) { return a - (a / b * b); }

Count operator<<(const Count& a, std::size_t bits) {
  if (bits < 63 && a.bit_width() + bits < 63) return a.small_ * (std::int64_t{1} << bits);
  require_bits(bits);
  return Count::Big::to_count(Count::Big::of(a) << bits);
}

std::strong_ordering operator<=>(const Count& a, const Count& b) {
  if (!a.big_ && !b.big_) return a.small_ <=> b.small_;
  // A big value is further from zero than any small one.
  if (!b.big_)
    return a.big_->value < 0 ? std::strong_ordering::less : std::strong_ordering::greater;
  if (!a.big_) return 0 <=> (b <=> a);
  if (a.big_->value == b.big_->value) return std::strong_ordering::equal;
  return a.big_->value < b.big_->value ? std::strong_ordering::less : std::strong_ordering::greater;
}

std::ostream& operator<<(std::ostream& out, const Count& count) { return out << count.to_string(); }

}  // namespace life
