// A Count calculates in 64 bits until that overflows, and only then uses the GMP library.
#include "life/count.h"

#include <gmp.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <ostream>

#include "base/non_copyable.h"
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

class Count::Big : NonCopyable {
 public:
  // GMP's calls for small values take a `long`, which may have only 32 bits. So 64-bit values are
  // imported and exported as raw words.
  explicit Big(const Count& count) {
    if (count.big_) {
      mpz_init_set(get(), count.big_->get());
      return;
    }
    const std::uint64_t magnitude = magnitude_of(count.small_);
    mpz_init(get());
    mpz_import(get(), 1, 1, sizeof magnitude, 0, 0, &magnitude);
    if (count.small_ < 0) mpz_neg(get(), get());
  }
  ~Big() { mpz_clear(get()); }

  mpz_ptr get() { return &value_[0]; }
  [[nodiscard]] mpz_srcptr get() const { return &value_[0]; }

  /// Returns the value that `change` makes of a copy of `start`, in the small form if it fits.
  template <class Change>
  static Count changed(const Count& start, const Change& change) {
    auto big = std::make_shared<Big>(start);
    change(big->get());
    if (mpz_sizeinbase(big->get(), 2) <= 64) {
      std::uint64_t magnitude = 0;
      mpz_export(&magnitude, nullptr, 1, sizeof magnitude, 0, 0, big->get());
      const bool is_negative = mpz_sgn(big->get()) < 0;
      const auto value = static_cast<std::int64_t>(is_negative ? 0 - magnitude : magnitude);
      if ((value < 0) == is_negative) return value;
    }
    Count result;
    result.big_ = std::move(big);
    require_bits(result.bit_width());
    return result;
  }

  static Count apply(void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr), const Count& a,
                     const Count& b) {
    return changed(a, [&](mpz_ptr value) { operation(value, value, Big(b).get()); });
  }

 private:
  mpz_t value_{};
};

Count Count::from_decimal(std::string_view digits) {
  const std::string_view magnitude = digits.substr(digits.starts_with('-') ? 1 : 0);
  if (magnitude.empty() || !std::ranges::all_of(magnitude, is_digit)) {
    throw InputError(in_quotes(digits) + " is not a whole number");
  }
  require_bits(std::uint64_t{magnitude.size()} * 3);
  return Big::changed(
      {}, [text = std::string(digits)](mpz_ptr value) { mpz_set_str(value, text.c_str(), 10); });
}

std::string Count::to_string() const {
  if (!big_) return std::to_string(small_);
  std::string text(mpz_sizeinbase(big_->get(), 10) + 2, '\0');
  mpz_get_str(text.data(), 10, big_->get());
  text.resize(text.find('\0'));
  return text;
}

std::optional<std::int64_t> Count::to_int64() const {
  return big_ ? std::nullopt : std::optional(small_);
}

double Count::to_double() const {
  if (!big_) return static_cast<double>(small_);
  long exponent = 0;
  const double fraction = mpz_get_d_2exp(&exponent, big_->get());
  return std::ldexp(fraction, static_cast<int>(exponent));
}

std::size_t Count::bit_width() const {
  if (big_) return mpz_sizeinbase(big_->get(), 2);
  return static_cast<std::size_t>(std::bit_width(magnitude_of(small_)));
}

Count operator+(const Count& a, const Count& b) {
  std::int64_t sum = 0;
  if (!a.big_ && !b.big_ && !__builtin_add_overflow(a.small_, b.small_, &sum)) return sum;
  return Count::Big::apply(mpz_add, a, b);
}

Count operator-(const Count& a, const Count& b) {
  std::int64_t difference = 0;
  if (!a.big_ && !b.big_ && !__builtin_sub_overflow(a.small_, b.small_, &difference)) {
    return difference;
  }
  return Count::Big::apply(mpz_sub, a, b);
}

Count operator*(const Count& a, const Count& b) {
  std::int64_t product = 0;
  if (!a.big_ && !b.big_ && !__builtin_mul_overflow(a.small_, b.small_, &product)) return product;
  return Count::Big::apply(mpz_mul, a, b);
}

Count operator/(const Count& a, const Count& b) {
  require_divisor(b);
  return Count::Big::apply(mpz_fdiv_q, a, b);
}

Count operator%(const Count& a, const Count& b) {
  require_divisor(b);
  return Count::Big::apply(mpz_fdiv_r, a, b);
}

Count operator<<(const Count& a, std::size_t bits) {
  require_bits(bits);
  return Count::Big::changed(a, [bits](mpz_ptr value) { mpz_mul_2exp(value, value, bits); });
}

std::strong_ordering operator<=>(const Count& a, const Count& b) {
  if (!a.big_ && !b.big_) return a.small_ <=> b.small_;
  return mpz_cmp(Count::Big(a).get(), Count::Big(b).get()) <=> 0;
}

std::ostream& operator<<(std::ostream& out, const Count& count) { return out << count.to_string(); }

}  // namespace life
