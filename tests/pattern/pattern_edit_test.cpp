#include "pattern/pattern_edit.h"

#include "pattern/pattern_builder.h"
#include "support/support.h"

namespace life {
namespace {

Pattern any_pattern(int states) {
  return random_states({draw(-90, 20), draw(-90, 20), draw(1, 90), draw(1, 90)}, states,
                       static_cast<std::uint64_t>(draw(0, 999)));
}

/// Checks the result cell by cell, over all the area that `any_pattern` can reach.
Pattern made_by(const std::function<State(Cell)>& state_of) {
  PatternBuilder builder;
  for (std::int64_t y = -110; y < 110; ++y) {
    for (std::int64_t x = -110; x < 110; ++x) {
      if (const State state = state_of({x, y})) builder.add({{x, y}, 1, state});
    }
  }
  return std::move(builder).build();
}

TEST(PatternEdit, CombinesAsCellByCell) {
  check_property([] {
    const Pattern a = any_pattern(static_cast<int>(draw(2, 9)));
    const Pattern b = any_pattern(static_cast<int>(draw(2, 9)));
    require(overlaid(a, b) ==
                made_by([&](Cell at) { return (b.state_at(at) != 0 ? b : a).state_at(at); }),
            "overlaid");
    require(without(a, b) ==
                made_by([&](Cell at) { return b.state_at(at) != 0 ? State{0} : a.state_at(at); }),
            "without");
    const int states = static_cast<int>(draw(2, 9));
    require(within_states(a, states) == made_by([&](Cell at) {
              return a.state_at(at) < states ? a.state_at(at) : State{0};
            }),
            "within_states");
  });
}

TEST(PatternEdit, TurnsEachWay) {
  const Pattern hook = picture("OOO O..", {70, -3});
  EXPECT_EQ(turned(hook, Turn::clockwise), picture("OO .O .O", {1, 70}));
  EXPECT_EQ(turned(hook, Turn::anticlockwise), picture("O. O. OO", {-3, -73}));
  EXPECT_EQ(turned(hook, Turn::left_to_right), picture("OOO ..O", {-73, -3}));
  EXPECT_EQ(turned(hook, Turn::top_to_bottom), picture("O.. OOO", {70, 1}));
  for (const Turn turn :
       {Turn::clockwise, Turn::anticlockwise, Turn::left_to_right, Turn::top_to_bottom})
    EXPECT_EQ(turned(hook, turn).bounds(), Bounds::of(turned(Box{70, -3, 3, 2}, turn)));
}

TEST(PatternEdit, TurnsEveryState) {
  const Pattern cells = random_states({-100, -70, 190, 150}, 7, 1);
  EXPECT_EQ(turned(cells, Turn::clockwise),
            made_by([&](Cell at) { return cells.state_at({at.y, -1 - at.x}); }));
}

}  // namespace
}  // namespace life
