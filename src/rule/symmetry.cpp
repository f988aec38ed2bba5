#include "rule/symmetry.h"

#include "rule/moore_rule.h"
#include "rule/neighbour_sets.h"

namespace life {

unsigned transformed_square(unsigned square, Transform transform) {
  unsigned result = 0;
  for (const std::int64_t y : {-1, 0, 1}) {
    for (const std::int64_t x : {-1, 0, 1}) {
      if ((square & square_bit({x, y})) != 0)
        result |= square_bit(transformed({x, y}, transform) - Cell{});
    }
  }
  return result;
}

std::vector<Transform> symmetries_of(const Rule& rule) {
  std::vector symmetries(all_transforms.begin(), all_transforms.end());
  if (!rule.has_table() || rule.birth_survival()) return symmetries;
  const Rule::Table& table = rule.table();
  std::erase_if(symmetries, [&](Transform transform) {
    return table !=
           table_of([&](unsigned square) { return table[transformed_square(square, transform)]; });
  });
  return symmetries;
}

}  // namespace life
