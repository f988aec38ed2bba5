#include "support/agreement.h"

#include <fmt/format.h>

#include <algorithm>

#include "life/notation.h"
#include "life/soup.h"

namespace life {

Rule draw_rule_for_plane() {
  if (draw(0, 1) == 0) return {};
  return Rule(
      {static_cast<std::uint16_t>(2 * draw(0, 255)), static_cast<std::uint16_t>(draw(0, 511))}, 2);
}

std::string draw_grid_suffix(std::span<const char* const> forms, Size largest) {
  return fmt::format(fmt::runtime(draw_from(forms)), draw(1, largest.width),
                     draw(1, largest.height));
}

std::string draw_set(int most, std::string_view letters) {
  std::string set;
  for (int count = 1; count <= most; ++count) {
    if (draw(0, 2) != 0) continue;
    set += std::to_string(count);
    if (count < 2 || count > most - 2 || letters.empty()) continue;
    set += draw(0, 1) == 0 ? "-" : "";
    set += draw_from(letters);
  }
  return set;
}

std::vector<std::int64_t> draw_steps(std::int64_t longest) {
  return {draw(0, 3), draw(1, longest), draw(1, 2)};
}

Pattern draw_patches(Box room) {
  const auto place = [](std::int64_t first, std::int64_t side) {
    const std::int64_t reach = std::min<std::int64_t>(side, draw(0, 1) == 0 ? 8 : 200) - 1;
    return (draw(0, 1) == 0 ? first + draw(0, reach) : first + side - 1 - draw(0, reach)) - 4;
  };
  std::vector<Cell> live;
  for (std::int64_t patches = draw(1, 3); patches > 0; --patches) {
    const Box patch{place(room.x, room.width), place(room.y, room.height), draw(5, 12),
                    draw(5, 12)};
    const Pattern soup =
        random_soup(intersection(patch, room), 0.45, static_cast<std::uint64_t>(draw(0, 999)));
    std::ranges::copy(soup.cells(), std::back_inserter(live));
  }
  return Pattern(live);
}

std::string disagreement(const World& start, const std::vector<std::int64_t>& steps,
                         RunOptions options, EngineKind oracle) {
  std::vector<World> expected;
  Simulation trusted(start, {.engine = oracle, .threads = 1});
  for (const std::int64_t step : steps) {
    trusted.advance(step);
    expected.push_back(trusted.world());
  }
  for (const Simd simd : supported_simd()) {
    options.simd = simd;
    Simulation tested(start, options);
    for (std::size_t step = 0; step < steps.size(); ++step) {
      const Pattern& cells = expected[step].pattern;
      if (tested.advance(steps[step]) != steps[step] || tested.world().pattern != cells ||
          tested.population() != expected[step].population() || tested.bounds() != cells.bounds()) {
        return fmt::format("{} differs at generation {} with {}", to_string(start.rule, start.grid),
                           tested.generation().to_string(), name(simd));
      }
    }
  }
  return "";
}

void require_agreement(const World& start, const std::vector<std::int64_t>& steps,
                       const RunOptions& options, EngineKind oracle) {
  const std::string problem = disagreement(start, steps, options, oracle);
  require(problem.empty(), problem);
}

}  // namespace life
