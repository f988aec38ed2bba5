// Reading large numbers as people type them, such as "2^40". The limit is checked at every step, so
// a short text cannot ask for a huge calculation.
#include "base/count_text.h"

#include <algorithm>
#include <cstddef>
#include <string>

#include "base/text.h"
#include "life/error.h"

namespace life {
namespace {

constexpr std::size_t largest_power_of_two = 4096;

class CountParser {
 public:
  explicit CountParser(std::string_view text) : text_(trimmed(text)) {}

  [[nodiscard]] Count parse() const {
    if (text_.starts_with('-')) fail("is negative");
    const std::size_t mark = text_.find_first_of("^eE");
    if (mark == std::string_view::npos) return plain(text_);
    const std::string_view left = text_.substr(0, mark);
    const Count exponent = plain(text_.substr(mark + 1));
    return text_[mark] == '^' ? times_power(1, plain(left), exponent) : scientific(left, exponent);
  }

 private:
  [[noreturn]] void fail(const std::string& problem) const {
    throw InputError(in_quotes(text_) + ' ' + problem);
  }
  [[noreturn]] void fail_malformed() const {
    fail("is not a whole number such as 1000, 1,000, 1e6 or 2^40");
  }

  [[nodiscard]] Count within_limit(Count value) const {
    if (value > largest_count()) fail("is too large; the limit is 2^4096");
    return value;
  }

  // Separators must mark thousands, so that "1,5" is never taken for 15.
  [[nodiscard]] Count plain(std::string_view digits) const {
    if (digits.starts_with('+')) digits.remove_prefix(1);
    const auto groups = split(digits, digits.find('_') == std::string_view::npos ? ',' : '_');
    Count value;
    for (const std::string_view& group : groups) {
      const bool first = &group == groups.data();
      const bool sized = groups.size() == 1 || (first ? group.size() <= 3 : group.size() == 3);
      if (group.empty() || !sized || !std::ranges::all_of(group, is_digit)) fail_malformed();
      for (const char digit : group) value = within_limit((value * 10) + (digit - '0'));
    }
    return value;
  }

  [[nodiscard]] Count scientific(std::string_view mantissa, const Count& exponent) const {
    const auto parts = split(mantissa, '.');
    if (parts.size() > 2) fail_malformed();
    std::string_view decimals = parts.size() == 2 ? parts[1] : "";
    while (decimals.ends_with('0')) decimals.remove_suffix(1);
    if (exponent < decimals.size()) fail_malformed();
    return times_power(plain(std::string(parts[0]).append(decimals)), 10,
                       exponent - decimals.size());
  }

  [[nodiscard]] Count times_power(Count value, const Count& base, const Count& exponent) const {
    // More factors are never needed. With a base of 2 or more, this many pass the limit, and with a
    // base of 0 or 1, further factors change nothing.
    const Count factors = std::min<Count>(exponent, largest_power_of_two + 1);
    for (Count i = 0; i < factors; i += 1) value = within_limit(value * base);
    return value;
  }

  std::string_view text_;
};

}  // namespace

const Count& largest_count() {
  static const Count largest = Count(1) << largest_power_of_two;
  return largest;
}

Count parse_count(std::string_view text) { return CountParser(text).parse(); }

}  // namespace life
