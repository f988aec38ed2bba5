#include "support/support.h"

#include <ostream>
#include <random>

#include "base/text.h"
#include "life/builtin.h"
#include "life/notation.h"
#include "pattern/pattern_builder.h"
#include "picture/text_board.h"

namespace life {

Pattern picture(std::string_view rows, Cell corner) {
  std::vector<Cell> live;
  for (const std::string_view row : words_of(rows)) {
    for (std::size_t x = 0; x < row.size(); ++x) {
      if (row[x] == 'O') live.push_back(corner + Offset{static_cast<std::int64_t>(x), 0});
    }
    ++corner.y;
  }
  return Pattern(live);
}

World world_of(std::string_view rule, Pattern pattern) {
  const RuleAndGrid parsed = parse_rule(rule);
  return {.pattern = std::move(pattern), .rule = parsed.rule, .grid = parsed.grid.value_or(Grid{})};
}

World builtin(std::string_view name) {
  return parse_world(find_builtin(name).value_or(BuiltinPattern{}).rle, std::string(name)).world;
}

Pattern random_states(Box box, int states, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  PatternBuilder builder;
  for (std::int64_t y = box.y; y < box.bottom(); ++y) {
    for (std::int64_t x = box.x; x < box.right(); ++x) {
      // With many states, half of the cells are still dead or alive, so that something happens.
      const auto range = static_cast<std::uint64_t>(random() % 2 == 0 ? 2 : states);
      if (const auto state = static_cast<State>(random() % range)) builder.add({{x, y}, 1, state});
    }
  }
  return std::move(builder).build();
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

std::ostream& operator<<(std::ostream& out, const Bounds& bounds) {
  return out << bounds.width << 'x' << bounds.height << " at " << bounds.x << ',' << bounds.y;
}

std::ostream& operator<<(std::ostream& out, const Pattern& pattern) {
  const Bounds bounds = pattern.bounds().value_or(Bounds{});
  out << pattern.population() << " cells in " << bounds << '\n';
  const Box box = bounds.to_box().value_or(Box{});
  draw_board(pattern, intersection(box, {box.x, box.y, 100, 50}), {.symbols = {"O", "."}},
             [&](std::string_view line) { out << line; });
  return out;
}

}  // namespace life
