// The names of the objects that soups leave most often, and of the built-in patterns.
#include <algorithm>
#include <array>
#include <utility>

#include "life/identify.h"

namespace life {
namespace {

constexpr auto names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"xs4_33", "block"},
});

}  // namespace

std::string_view common_name(std::string_view apgcode) {
  const auto* found = std::ranges::find(names, apgcode, &decltype(names)::value_type::first);
  return found == names.end() ? "" : found->second;
}

}  // namespace life
