// RapidCheck has no WebAssembly package, so there a property simply runs on seeded random cases. A
// counterexample is not shrunk.
#include <random>
#include <stdexcept>

#include "support/support.h"

namespace life {
namespace {

std::mt19937_64& generator() {
  static std::mt19937_64 random;  // NOLINT(*-random-generator-seed): each case seeds it
  return random;
}

}  // namespace

std::int64_t draw(std::int64_t least, std::int64_t most) {
  return std::uniform_int_distribution(least, most)(generator());
}

void check_property(const std::function<void()>& property) {
  constexpr unsigned cases = 50;
  for (unsigned seed = 1; seed <= cases; ++seed) {
    generator().seed(seed);
    ASSERT_NO_THROW(property()) << "with the seed " << seed;
  }
}

void require(bool condition, const std::string& what) {
  if (!condition) throw std::logic_error(what);
}

}  // namespace life
